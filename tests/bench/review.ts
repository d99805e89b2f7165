// Whether the review of a Lines game is true. Three players' games are reviewed, each to its end or its 300th
// turn. From every flagged moment, the move made and the better one are then played out on the same fresh seeds.
//
//   --games 4         each player's games on each size
//   --playouts 12     from each moment, for each of the two moves
//   --by advisor      who plays on: the advisor at one move deep, or "rule" for the slower one-move rule
//   --sizes 10,9,98   the sizes of board, and 98 for Lines 98
//   --seed review     any text

import { Random } from "../../core/base/random.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { judgeTurn } from "../../core/lines/review/judge_turn.ts";
import { type CostlyTurn, REVIEWED_TURNS, summarise } from "../../core/lines/review/summarise.ts";
import { type Position } from "../../core/lines/position.ts";
import { readFlags } from "./lines/flags.ts";
import { oneMoveRule } from "./lines/one_move_rule.ts";
import { hastyAdvisor, playOut } from "./lines/playouts.ts";
import { randomPlay } from "./lines/random_play.ts";
import {
  cpuTime,
  nameOf,
  open,
  type Player,
  playGame,
  readSizes,
  rulesetOf,
  sideOf,
  type Size,
} from "./lines/self_play.ts";
import { head, row } from "./lines/table.ts";

const flags = readFlags({ games: 4, playouts: 12, by: "advisor", sizes: "10,9,98", seed: "review" });
if (!["advisor", "rule"].includes(flags.by)) throw new Error(`--by takes advisor or rule, not "${flags.by}"`);

const COLORS = 7;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** What the playouts from one moment show, as means. */
interface Verdict {
  readonly ballsSaved: number;
  readonly lostAfterMade: number;
  readonly lostAfterBetter: number;
}

function verdictOn(size: Size, position: Position, { made, better }: CostlyTurn, seed: string): Verdict {
  const player = flags.by === "rule" ? oneMoveRule(position.board.cols) : hastyAdvisor;
  const [afterMade, afterBetter] = [made, better].map((move) =>
    Array.from(
      { length: flags.playouts },
      (_, playout) => playOut(rulesetOf(size), position, move, player, `${seed} ${playout}`),
    )
  );
  return {
    ballsSaved: mean(afterMade.map(({ balls }, i) => balls - afterBetter[i].balls)),
    lostAfterMade: mean(afterMade.map(({ lost }) => Number(lost))),
    lostAfterBetter: mean(afterBetter.map(({ lost }) => Number(lost))),
  };
}

function playoutFigures(verdicts: readonly Verdict[]): string[] {
  if (verdicts.length === 0) return ["", "", ""];
  const saved = verdicts.map(({ ballsSaved }) => ballsSaved);
  const average = mean(saved);
  const standardError = Math.sqrt(mean(saved.map((balls) => (balls - average) ** 2)) / (saved.length - 1));
  const percent = (key: keyof Verdict): string =>
    `${(100 * mean(verdicts.map((each) => each[key]))).toFixed(0)}%`;
  return [
    `${saved.filter((balls) => balls > 0).length} / ${saved.filter((balls) => balls < 0).length}`,
    `${average.toFixed(1)} ± ${standardError.toFixed(1)}`,
    `${percent("lostAfterMade")} / ${percent("lostAfterBetter")}`,
  ];
}

function report(size: Size, name: string, player: Player): void {
  const accuracies: number[] = [];
  const seconds: number[] = [];
  const verdicts: Verdict[] = [];
  for (let game = 0; game < flags.games; game++) {
    const seed = `${flags.seed} ${size} ${game}`;
    const turns = playGame(size, player, open(size, COLORS, seed), REVIEWED_TURNS);
    const start = cpuTime();
    const { accuracy, moments } = summarise(turns.map(({ position, move }) => judgeTurn(position, move)));
    seconds.push((cpuTime() - start) / turns.length * REVIEWED_TURNS / 1000);
    accuracies.push(accuracy);
    verdicts.push(
      ...moments.map((moment) =>
        verdictOn(size, turns[moment.index].position, moment, `${seed} ${moment.index}`)
      ),
    );
  }
  console.log(row([
    nameOf(size),
    name,
    `${mean(accuracies).toFixed(0)} (${Math.min(...accuracies)} to ${Math.max(...accuracies)})`,
    Math.max(...seconds).toFixed(1),
    verdicts.length,
    ...playoutFigures(verdicts),
  ]));
}

console.log(head([
  "Board",
  "Player",
  "Accuracy",
  "Worst CPU s per 300 turns",
  "Moments",
  "Suggestion better / worse",
  "Balls saved",
  "Lost after made / suggested",
]));
for (const size of readSizes(flags.sizes)) {
  report(size, "hints", advise);
  report(size, "one-move rule", oneMoveRule(sideOf(size)));
  report(size, "random", randomPlay(Random.fromSeed(flags.seed)));
}
