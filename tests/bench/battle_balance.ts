/** How often a slower player wins, with items and without: `deno task bench:battle-balance [matches]`. */
import { winRate } from "../support/battle.ts";
import { printTable } from "./server/round.ts";

const MATCHES = Number(Deno.args[0] ?? 400);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

console.log(`${MATCHES} matches for each figure, on 8 × 12 for 180 s. Computers stand in for the players.`);
printTable([
  ["Slower by", "Of 2: race", "Of 2: battle", "Of 4: race", "Of 4: battle"],
  ...[0, 0.1, 0.25, 0.5].map((slower) => [
    `${100 * slower}%`,
    ...[2, 4].flatMap((racers) =>
      [false, true].map((items) => percent(winRate(slower, racers, items, MATCHES)))
    ),
  ]),
]);
