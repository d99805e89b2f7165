import type { Random } from "../base/random.ts";
import type { AnyView } from "../puzzles.ts";
import type { MoveTimes, Pace } from "./paces.ts";

/** What a match needs to know of a puzzle beyond its rules. */
export interface Racing<View = AnyView> {
  /** The progress that clears the board, where there is such a thing. */
  goal(params: Readonly<Record<string, unknown>>): number | null;
  /** The digit that rivals see for what a cell holds. */
  miniature(kind: number): number;
  /** The fields of the race that Play now offers. */
  readonly playNow: Readonly<Record<string, string>>;
  readonly moveMs: MoveTimes;
  /** The cells that a computer clicks for its next move, if it has one. It must be quick. */
  chooseMove(view: View, pace: Pace, random: Random): readonly number[] | null;
}
