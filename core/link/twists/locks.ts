import { withPieces } from "../../base/grid.ts";
import { cellsBeside, isBuried } from "../sides.ts";
import { KEY, tileCells } from "../stones.ts";
import type { TwistRules } from "./rules.ts";

/** The share of the tiles that are locked where no drawing says which. */
const LOCKED_SHARE = 0.25;

/** Locked tiles cannot be picked until the pair of keys is removed. */
export const locks: TwistRules = {
  belongsTo: "tiles",
  hidesKinds: false,
  place(shape, marked, random) {
    const tiles = random.shuffled(tileCells(shape));
    const held = marked ?? tiles.slice(0, Math.floor(LOCKED_SHARE * tiles.length));
    // The keys lie apart, and buried if the shape allows, so that the player has to dig for them.
    const [first, ...others] = tiles.filter((cell) => !held.includes(cell))
      .sort((a, b) => Number(isBuried(shape, b)) - Number(isBuried(shape, a)));
    const second = others.find((cell) => !cellsBeside(shape, first).includes(cell)) ?? others[0];
    return { shape: withPieces(shape, [[first, KEY], [second, KEY]]), held };
  },
  stillHolds: (_cell, _before, cells) => cells.includes(KEY),
};
