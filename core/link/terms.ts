import type { Badges, Control, Facts, Job } from "../base/puzzle.ts";
import type { Random } from "../base/random.ts";
import type { ModeView } from "./mode_view.ts";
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
  /** The clock counts up and ends nothing. A win scores 1 for each whole second under `bonusSeconds`. */
  readonly stopwatch?: { readonly bonusSeconds: number };
  /** Every mode counts chains. With this, they add to the score too. */
  readonly scoresChains?: boolean;
  openingJob?(seed: string): Job;
  open(random: Random, found?: unknown): LinkState;
  /** Called after each action, to add the mode's own rules. `state.event` is that action's outcome. */
  afterAction?(state: LinkState, before: LinkState, now: number): LinkState;
  /** Called after an undo, a redo or a rewind. */
  afterRestore?(state: LinkState, before: LinkState): LinkState;
  /** How many moves `rewind` takes back, if it applies. */
  movesToRewind?(state: LinkState): number | null;
  stepsSinceLoss?(state: LinkState): number;
  facts?(state: LinkState): Facts;
  view?(state: LinkState, now: number): ModeView;
  /** For a run of several boards. */
  readonly run?: { readonly lastLevel: number; open(level: number, random: Random): LinkState };
  /** The badges, such as stars, that the player keeps for clearing this board. */
  badges?(state: LinkState): Badges;
}

/** In a timed game, hints and shuffles cost points, and there is no undo. */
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
