/** The twists a second time, word for word as the rules put them. It shares no logic with the code that it judges. */
import type { Board } from "../../core/base/grid.ts";
import type { Pair } from "../../core/link/path.ts";
import { KEY, STONE } from "../../core/link/stones.ts";
import type { Laid, TwistName } from "../../core/link/twists/twist.ts";
import { boardAfter, reachableTiles, removablePairs } from "./link_oracle.ts";

export interface Position {
  board: Board;
  name?: TwistName;
  held: number[];
}

export const positionOf = ({ board, twist }: Laid): Position => (
  { board, name: twist?.name, held: [...twist?.held ?? []] }
);

const isWon = ({ board }: Position) => board.cells.every((kind) => kind === 0 || kind === STONE);

function areBeside({ cols }: Board, a: number, b: number) {
  return Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs(a % cols - b % cols) === 1;
}

/** The tiles with no empty cell, and no outside, beside them. */
export function faceDownOn(board: Board) {
  const filled = [...board.cells.keys()].filter((cell) => board.cells[cell] !== 0);
  return filled.filter((cell) =>
    board.cells[cell] !== STONE && filled.filter((other) => areBeside(board, cell, other)).length === 4
  );
}

export function after({ board, name, held }: Position, pair: Pair): Position {
  const next = boardAfter(board, pair, "none");
  if (held.length === 0) return { board: next, name, held };
  if (name === "mist") return { board: next, name, held: faceDownOn(next) };
  if (name === "locks") return { board: next, name, held: board.cells[pair[0]] === KEY ? [] : held };
  return {
    board: next,
    name,
    held: held.filter((cell) => !pair.some((gone) => areBeside(board, cell, gone))),
  };
}

export function legalPairs({ board, held }: Position) {
  return removablePairs(board).filter((pair) => !pair.some((cell) => held.includes(cell)));
}

export function isLegal({ board, held }: Position, [a, b]: Pair) {
  return !held.includes(a) && !held.includes(b) && board.cells[a] === board.cells[b] &&
    reachableTiles(board, a).has(b);
}

export function winsBy(position: Position, plan: readonly Pair[]) {
  for (const pair of plan) {
    if (!isLegal(position, pair)) return false;
    position = after(position, pair);
  }
  return isWon(position);
}

/** Tries every order of moves, so it suits small boards only. */
export function canWin(position: Position, lost = new Set<string>()): boolean {
  if (isWon(position)) return true;
  const key = position.board.cells.join();
  if (lost.has(key)) return false;
  lost.add(key);
  return legalPairs(position).some((pair) => canWin(after(position, pair), lost));
}

/**
 * Whether some order of the tiles wins. Any way to clear the cells two by two can be given kinds that fit it, so the
 * kinds do not matter. Nor do locks, since the keys can be the first pair.
 */
export function canBeSaved({ board, name, held }: Position) {
  const cells = board.cells.map((kind) => kind === 0 || kind === STONE ? kind : 1);
  return canWin({ board: { ...board, cells }, name, held: name === "locks" ? [] : held });
}
