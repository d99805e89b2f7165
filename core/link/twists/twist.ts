import * as v from "valibot";
import { type Board, withPieces } from "../../base/grid.ts";
import { cellList, CellListSchema, Count } from "../../base/schemas.ts";
import { FACE_DOWN } from "../stones.ts";
import { ice } from "./ice.ts";
import { locks } from "./locks.ts";
import { mist } from "./mist.ts";

export const TWISTS = { ice, mist, locks };

export type TwistName = keyof typeof TWISTS;

export const TWIST_NAMES = Object.keys(TWISTS) as TwistName[];

export const TwistSchema = v.object({
  name: v.picklist(TWIST_NAMES),
  /** The cells whose tiles it holds now, in reading order. */
  held: CellListSchema,
  /** The edition of the shuffle that ended it, because no order of the tiles could be won with it. */
  endedIn: v.optional(Count),
});

/** A twist as it stands in one game. */
export type Twist = Readonly<v.InferOutput<typeof TwistSchema>>;

/** A board with its twist, if that holds any tile. Whatever looks for removable pairs takes one of these. */
export interface TwistedBoard extends Board {
  readonly twist?: Twist;
}

/** A game's state, or a deal. */
export interface Laid {
  readonly board: Board;
  readonly twist?: Twist;
}

export function twistedBoard({ board, twist }: Laid): TwistedBoard {
  return twist?.held.length ? { ...board, twist } : board;
}

/** The twist once some tiles of the board `before` have been removed. */
export function twistAfter(twist: Twist, before: Board, after: Board): Twist {
  const held = [...twist.held].filter((cell) => TWISTS[twist.name].stillHolds(cell, before, after.cells));
  return held.length === twist.held.length ? twist : { ...twist, held: cellList(held) };
}

export function hasFaceDownTiles({ twist }: Laid): boolean {
  return !!twist?.held.length && TWISTS[twist.name].hidesKinds;
}

/** The board as a player may see it, with `FACE_DOWN` in place of each kind that the twist hides. */
export function visibleBoard({ board, twist }: Laid): Board {
  if (!twist || !TWISTS[twist.name].hidesKinds) return board;
  return withPieces(board, Array.from(twist.held, (cell) => [cell, FACE_DOWN]));
}
