import { isBuried } from "../sides.ts";
import { tileCells } from "../stones.ts";
import type { TwistRules } from "./rules.ts";

/** A tile lies face down, and cannot be picked, until a cell beside it is empty or outside the board. */
export const mist: TwistRules = {
  belongsTo: "cells",
  hidesKinds: true,
  place: (shape) => ({ shape, held: tileCells(shape).filter((cell) => isBuried(shape, cell)) }),
  stillHolds: (cell, { rows, cols }, cells) => isBuried({ rows, cols, cells }, cell),
};
