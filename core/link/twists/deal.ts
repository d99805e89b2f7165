import type { Board } from "../../base/grid.ts";
import type { Random } from "../../base/random.ts";
import { cellList } from "../../base/schemas.ts";
import { isNewOrder, withKindsInPairs } from "../deal.ts";
import { type Deal, Dealer } from "../dealer.ts";
import { countTiles } from "../stones.ts";
import { type Twist, type TwistName, TWISTS } from "./twist.ts";

/** A deal places the twist afresh this many times, and tries each placement this often. */
const DEAL = { placements: 100, attempts: 3 };

/** A shuffle gives up after this many attempts. One that fails has few tiles, so its attempts are quick. */
const SHUFFLE_ATTEMPTS = 40;

/** A shape with a twist. `marked` are the cells that it should hold, if the twist is not to choose them. */
export interface TwistedShape {
  readonly shape: Board;
  readonly kinds: number;
  readonly twist: TwistName;
  readonly marked?: readonly number[];
}

/** A deal that can be won under the twist, with no sliding. It throws if the shape allows none. */
export function dealTwisted({ shape, kinds, twist: name, marked }: TwistedShape, random: Random): Deal {
  for (let placements = 0; placements < DEAL.placements; placements++) {
    const placed = TWISTS[name].place(shape, marked, random), dealer = new Dealer("none", random);
    const twist = { name, held: cellList(placed.held) }, board = withKindsInPairs(placed.shape, kinds);
    for (let attempts = 0; attempts < DEAL.attempts; attempts++) {
      const found = dealer.attempt({ ...board, twist });
      if (found) return found;
    }
  }
  throw new RangeError(`No winnable deal of ${countTiles(shape)} tiles with ${name} was found`);
}

/** The same tiles on the same cells, in an order that can be won under the twist. Null if none is found. */
export function reshuffleTwisted(board: Board, twist: Twist, random: Random): Deal | null {
  const dealer = new Dealer("none", random, { movesHolds: TWISTS[twist.name].belongsTo === "tiles" });
  let unchanged: Deal | null = null;
  for (let attempts = 0; attempts < SHUFFLE_ATTEMPTS; attempts++) {
    const found = dealer.attempt({ ...board, twist });
    if (found && isNewOrder(found.board, board)) return found;
    unchanged ??= found;
  }
  return unchanged;
}
