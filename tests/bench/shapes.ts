// How many turns Squares and Blocks last when every move is the hint, beside random moves on the same seeds.
//
//   --games 200   for each mode and player

import { BLOCKS, SQUARES } from "../../core/lines/ruleset.ts";
import { readFlags } from "./lines/flags.ts";
import { atRandom, byHints, medianOf, turnsLasted } from "./lines/shape_games.ts";
import { head, row } from "./lines/table.ts";

const { games } = readFlags({ games: 200 });

console.log(head(["Mode", "Random: median", "Hint: median", "Ratio", "Hint: shortest to longest"]));
for (const [name, ruleset] of Object.entries({ Squares: SQUARES, Blocks: BLOCKS })) {
  const random = medianOf(turnsLasted(ruleset, atRandom, games));
  const hinted = turnsLasted(ruleset, byHints(ruleset), games), median = medianOf(hinted);
  console.log(row([name, random, median, (median / random).toFixed(1), `${hinted[0]} to ${hinted.at(-1)}`]));
}
