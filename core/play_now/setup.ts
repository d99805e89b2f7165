import { RACING } from "../match/puzzles.ts";
import type { PuzzleName, Setup } from "../puzzles.ts";
import { readRace } from "../rooms/setup.ts";

const BATTLE = { kind: "battle", rows: "8", cols: "12", seconds: "180" };

/** The game that Play now offers in this puzzle. Throws a `Refusal` for a kind that the puzzle lacks. */
export function playNowSetup(game: PuzzleName, kind: "race" | "battle" = "race"): Setup {
  const fields = kind === "battle" ? BATTLE : RACING[game].playNow;
  return readRace(new Map(Object.entries({ game, ...fields })), []);
}
