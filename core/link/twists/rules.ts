import type { Board } from "../../base/grid.ts";
import type { Random } from "../../base/random.ts";

/** Where a twist begins on a shape. */
export interface Placement {
  /** The shape, with any special tiles that the twist needs. The dealer fills the other tiles' cells. */
  readonly shape: Board;
  readonly held: readonly number[];
}

/**
 * One twist. It holds some tiles, which cannot be picked until removing other tiles frees them. Tiles never slide under
 * a twist, and a freed tile stays free. The dealer and the solver rely on both.
 */
export interface TwistRules {
  /** In a shuffle, a hold stays on its cell, or goes with its tile. */
  readonly belongsTo: "cells" | "tiles";
  /** Whether the kind of a held tile is kept from the player. */
  readonly hidesKinds: boolean;
  /** `marked` are the cells that a stage's drawing wants held. Without them, the twist chooses. */
  place(shape: Board, marked: readonly number[] | undefined, random: Random): Placement;
  /** Whether a tile that was held on the board `before` is still held, now that only `cells` are left of it. */
  stillHolds(cell: number, before: Board, cells: Uint8Array): boolean;
}
