import { RACING } from "../match/puzzles.ts";
import type { PuzzleName, Setup } from "../puzzles.ts";
import { readRace } from "../rooms/setup.ts";

/** The game that Play now races in this puzzle. */
export function playNowSetup(game: PuzzleName): Setup {
  return readRace(new Map(Object.entries({ game, ...RACING[game].playNow })), []);
}
