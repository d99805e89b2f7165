import { type Point, without } from "../base/grid.ts";
import { type CellClick, type Effect, moved, still } from "../base/puzzle.ts";
import { Random } from "../base/random.ts";
import { cellList } from "../base/schemas.ts";
import { stopped } from "../base/time.ts";
import { tryReshuffle } from "./deal.ts";
import type { Deal } from "./dealer.ts";
import { findPath, type Pair } from "./path.ts";
import { planAfter, planWithout } from "./plan.ts";
import { slide } from "./shift.ts";
import { isDeadEnd, laidOut, type LinkState, packPlan, unpackPlan } from "./state.ts";
import { isCleared, isTile } from "./stones.ts";
import type { Terms } from "./terms.ts";
import { reshuffleTwisted } from "./twists/deal.ts";
import { twistAfter, twistedBoard } from "./twists/twist.ts";

/** The cell of the clicked tile, which may have slid since. Null if it is gone, or if the board was shuffled since. */
export function cellOf(
  { board, tiles, tileEdition }: LinkState,
  { target, expected }: CellClick,
): number | null {
  if (expected !== tileEdition) return null;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] === target && isTile(board.cells[cell])) return cell;
  }
  return null;
}

/** Selects or deselects a tile. If it is the second of two, it removes the pair, or says why it cannot. */
export function clickTile(terms: Terms, state: LinkState, click: CellClick, now: number): Effect<LinkState> {
  const { board, selected } = state;
  const cell = cellOf(state, click);
  if (cell === null) return still(state);
  if (state.twist?.held.includes(cell)) return still({ ...state, event: "held" });

  if (selected === null) return still({ ...state, selected: cell, event: "selected" });
  if (selected === cell) return still({ ...state, selected: null });
  if (board.cells[selected] !== board.cells[cell]) {
    return still({ ...state, selected: cell, event: "mismatch" });
  }
  const path = findPath(board, selected, cell);
  if (!path) return still({ ...state, selected: cell, event: "blocked" });
  return moved(withOutcome(terms, removePair(state, [selected, cell], path, now), now));
}

function removePair(state: LinkState, pair: Pair, path: Point[], now: number): LinkState {
  const { board, origins } = slide(without(state.board, pair), state.shift);
  const cameFrom = slidFrom(origins), plan = unpackPlan(state.plan);
  const twist = state.twist && twistAfter(state.twist, state.board, board);
  const freed = state.twist?.held.filter((cell) => !twist!.held.includes(cell));
  return {
    ...state,
    board,
    tiles: cameFrom ? cellList(cameFrom.map((origin) => state.tiles[origin])) : state.tiles,
    plan: packPlan(cameFrom ? planAfter(plan, pair, origins) : planWithout(plan, pair)),
    pairs: state.pairs + 1,
    selected: null,
    hint: null,
    event: "matched",
    move: {
      at: now,
      latest: true,
      kind: state.board.cells[pair[0]],
      path,
      origins: cameFrom && cellList(cameFrom),
      ...freed?.length && { freed },
    },
    ...twist && { twist },
  };
}

/** For each cell, the cell from which its tile slid, or else the cell itself. Null if no tile slid. */
function slidFrom(origins: Int16Array): number[] | null {
  for (let cell = 0; cell < origins.length; cell++) {
    if (origins[cell] < 0 || origins[cell] === cell) continue;
    return Array.from(origins, (origin, cell) => origin < 0 ? cell : origin);
  }
  return null;
}

/** Looks for a win, then for a dead end, once the tiles have come to rest. */
function withOutcome(terms: Terms, state: LinkState, now: number): LinkState {
  const { board, countdown, move } = state;
  if (isCleared(board)) return { ...state, status: "won", countdown: countdown && stopped(countdown, now) };
  if (!isDeadEnd(twistedBoard(state))) return state;
  const fresh = terms.shufflesAtDeadEnd && shuffled(state);
  if (!fresh) return { ...state, stuck: true };
  return { ...fresh, event: "reshuffled", move: move && { ...move, origins: null } };
}

/** The state after a shuffle. Null if stones prevent every order that was tried from being won. */
export function shuffled(state: LinkState): LinkState | null {
  const random = new Random(state.random);
  const dealt = newOrder(state, random);
  return dealt && { ...state, ...laidOut(dealt, random, state.edition + 1) };
}

/** If no order can be won under the twist, the twist ends. */
export function newOrder(
  { board, shift, twist, edition }: Pick<LinkState, "board" | "shift" | "twist" | "edition">,
  random: Random,
): Deal | null {
  if (!twist?.held.length) return tryReshuffle(board, shift, random);
  const twisted = reshuffleTwisted(board, twist, random);
  if (twisted) return twisted;
  const plain = tryReshuffle(board, shift, random);
  return plain && { ...plain, twist: { name: twist.name, held: cellList([]), endedIn: edition + 1 } };
}
