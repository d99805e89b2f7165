import { EMPTY } from "../../base/grid.ts";
import { cellsBeside } from "../sides.ts";
import { isTile, tileCells } from "../stones.ts";
import type { TwistRules } from "./rules.ts";

/** The share of the tiles that are iced where no drawing says which. */
const ICED_SHARE = 0.25;

/** An iced tile cannot be picked until a tile beside it is removed. */
export const ice: TwistRules = {
  belongsTo: "cells",
  hidesKinds: false,
  place(shape, marked, random) {
    if (marked) return { shape, held: marked };
    const tiles = tileCells(shape), held = new Set<number>();
    // Each iced tile keeps a neighbour that is never iced, so that something can thaw it.
    const spared = new Set<number>();
    for (const cell of random.shuffled(tiles)) {
      if (held.size >= ICED_SHARE * tiles.length) break;
      const free = cellsBeside(shape, cell).filter((other) => isTile(shape.cells[other]) && !held.has(other));
      if (spared.has(cell) || free.length === 0) continue;
      held.add(cell);
      spared.add(random.pick(free));
    }
    return { shape, held: [...held] };
  },
  stillHolds: (cell, before, cells) =>
    cellsBeside(before, cell).every((other) => cells[other] !== EMPTY || before.cells[other] === EMPTY),
};
