// How long Lines lasts when every move is the advisor's hint, beside a simple rule on the same seeds.
//
//   --turns 8000      the advisor's turns on each size
//   --baseline 2000   the one-move rule's turns on each size, or 0 for none
//   --sizes 10,9,98   the sizes of board, and 98 for Lines 98
//   --colors 7        Lines 98 always has seven
//   --seed strength   any text
//
// Times are CPU time for each move. A long run prints its totals so far to standard error.

import { advise } from "../../core/lines/advisor/advise.ts";
import { readFlags } from "./lines/flags.ts";
import { oneMoveRule } from "./lines/one_move_rule.ts";
import {
  nameOf,
  type Outcome,
  type Player,
  readSizes,
  selfPlay,
  sideOf,
  type Size,
} from "./lines/self_play.ts";
import { head, row } from "./lines/table.ts";

const flags = readFlags({ turns: 8_000, baseline: 2_000, sizes: "10,9,98", colors: 7, seed: "strength" });

const HEADINGS = [
  "Board",
  "Player",
  "Turns",
  "Games lost",
  "Turns per loss",
  "Mean balls",
  "Most balls",
  "Mean ms",
  "p50 ms",
  "p99 ms",
];

const whole = (count: number): string => Math.round(count).toLocaleString("en");

function figures({ turns, gamesLost, meanBalls, mostBalls, times }: Outcome): string[] {
  const percentile = (share: number): string => times[Math.floor(share * turns)].toFixed(1);
  return [
    whole(turns),
    whole(gamesLost),
    gamesLost === 0 ? "no loss" : whole(turns / gamesLost),
    meanBalls.toFixed(1),
    whole(mostBalls),
    (times.reduce((sum, time) => sum + time) / turns).toFixed(1),
    percentile(0.5),
    percentile(0.99),
  ];
}

function report(name: string, player: Player, size: Size, turns: number): void {
  if (turns === 0) return;
  const line = (outcome: Outcome): string => row([nameOf(size), name, ...figures(outcome)]);
  const trial = { size, turns, colors: flags.colors, seed: flags.seed };
  console.log(line(selfPlay(player, trial, (soFar) => console.error(`${line(soFar)} so far`))));
}

console.log(head(HEADINGS));
for (const size of readSizes(flags.sizes)) {
  report("one-move rule", oneMoveRule(sideOf(size)), size, flags.baseline);
  report("advisor", advise, size, flags.turns);
}
