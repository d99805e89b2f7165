import type { Badges, Control } from "../base/puzzle.ts";
import type { Random } from "../base/random.ts";
import type { LinkState } from "./state.ts";

/** How one mode of Link differs from the others. `linkRules` makes whole rules of it. */
export interface Terms {
  /** The mode's name. */
  readonly mode: string;
  readonly controls: readonly Control[];
  /** Taken off the score. */
  readonly costs: { readonly hint: number; readonly shuffle: number };
  readonly maxHints?: number;
  /** Whether a dead end shuffles by itself, for free, or waits for the player. */
  readonly shufflesAtDeadEnd: boolean;
  open(random: Random): LinkState;
  /** For a run of several boards. */
  readonly run?: { readonly lastLevel: number; open(level: number, random: Random): LinkState };
  /** What a cleared board earns for good. */
  badges?(state: LinkState): Badges;
}

/** Against the clock aids cost points, and nothing is taken back. */
export const TIMED = {
  controls: ["start", "pause", "resume", "hint", "shuffle", "resign"],
  costs: { hint: 30, shuffle: 50 },
  shufflesAtDeadEnd: true,
} as const;

export const UNTIMED = {
  controls: ["start", "hint", "shuffle", "undo", "redo", "resign"],
  costs: { hint: 0, shuffle: 0 },
  shufflesAtDeadEnd: false,
} as const;

/** The part of `Terms` that a player sees. */
export type ShownTerms = Pick<Terms, "mode" | "costs">;
