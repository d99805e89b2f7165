import { type Board, EMPTY, emptyCells, type Piece, without, withPieces } from "../../base/grid.ts";
import { Random } from "../../base/random.ts";
import { cellList } from "../../base/schemas.ts";
import { shuffled } from "../move.ts";
import type { Pair } from "../pair.ts";
import { planWithout } from "../plan.ts";
import { slide } from "../shift.ts";
import { repair } from "../solver/repair.ts";
import { type LinkState, packPlan, unpackPlan } from "../state.ts";
import { tileCells } from "../stones.ts";
import { BLOCK_PAIRS } from "./state.ts";

/** What items do to a board. Each leaves it with a plan that wins. */

/** An item tries this many ways to act. If no win is found after any of them, the board is shuffled too. */
const TRIES = 12;

export interface Changed {
  readonly state: LinkState;
  /** The cells that were filled or emptied. There are none if the board had to be shuffled. */
  readonly cells: number[];
}

/**
 * Puts new pairs on empty cells. The new tiles get ids from `firstId` on, so a tap on a tile that stood there before
 * does not find them.
 */
export function withBlock(state: LinkState, kinds: number, firstId: number): Changed {
  const random = new Random(state.random), empty = emptyCells(state.board);
  const count = 2 * Math.min(BLOCK_PAIRS, Math.floor(empty.length / 2));
  if (count === 0) return { state, cells: [] };

  return firstWinnable(random, () => {
    const cells = random.shuffled(empty).slice(0, count);
    const pairKinds = Array.from({ length: count / 2 }, () => 1 + random.below(kinds));
    const pieces = cells.map((cell, i): Piece => [cell, pairKinds[i >> 1]]), tiles = [...state.tiles];
    cells.forEach((cell, i) => tiles[cell] = firstId + i);
    const after = settled(state, withPieces(state.board, pieces), tiles, unpackPlan(state.plan));
    return { state: after, cells: tileCells(after.board).filter((cell) => after.tiles[cell] >= firstId) };
  });
}

/** Removes two equal tiles, with no need of a path. It spares the selected tile's kind while there is another. */
export function withBomb(state: LinkState): Changed {
  const random = new Random(state.random), { board, selected } = state, all = tileCells(board);
  const others = all.filter((cell) => selected === null || board.cells[cell] !== board.cells[selected]);

  return firstWinnable(random, () => {
    const first = random.pick(others.length > 0 ? others : all);
    const twins = all.filter((cell) => cell !== first && board.cells[cell] === board.cells[first]);
    const pair: Pair = [first, random.pick(twins)], plan = planWithout(unpackPlan(state.plan), pair);
    return { state: settled(state, without(board, pair), [...state.tiles], plan), cells: [...pair] };
  });
}

/** A battle's board has no stones, so a shuffle always finds an order. */
export function withScramble(state: LinkState): Changed {
  return { state: { ...shuffled(state)!, event: "shuffled" }, cells: [] };
}

function firstWinnable(random: Random, attempt: () => Changed): Changed {
  for (let tries = 1;; tries++) {
    const { state: tried, cells } = attempt(), state = { ...tried, random: random.state };
    const plan = repair(state.board, state.shift, unpackPlan(state.plan));
    if (plan) return { state: { ...state, plan: packPlan(plan) }, cells };
    if (tries === TRIES) return withScramble(state);
  }
}

/** The state with this board, once its tiles have slid. Ids, the selection and the plan follow their tiles. */
function settled(state: LinkState, changed: Board, tiles: number[], plan: readonly Pair[]): LinkState {
  const { board, origins } = slide(changed, state.shift), { selected } = state;
  const isKept = selected !== null && changed.cells[selected] !== EMPTY;
  return {
    ...state,
    board,
    tiles: cellList(Array.from(origins, (origin, cell) => tiles[origin < 0 ? cell : origin])),
    plan: packPlan(plan.map(([a, b]) => [origins.indexOf(a), origins.indexOf(b)])),
    selected: isKept ? origins.indexOf(selected) : null,
  };
}
