/** The rules of Link a second time, as plainly as possible. It shares no logic with the code that it judges. */
import * as fc from "fast-check";
import type { Board, Point } from "../../core/base/grid.ts";
import { Random } from "../../core/base/random.ts";
import type { Pair } from "../../core/link/path.ts";
import type { Shift } from "../../core/link/shift.ts";
import { STONE } from "../../core/link/stones.ts";

const UP: Point = [-1, 0], DOWN: Point = [1, 0], LEFT: Point = [0, -1], RIGHT: Point = [0, 1];

/** What makes one path better than another. */
export interface PathCost {
  segments: number;
  length: number;
}

/** Reads `12.1/3.23`: a base-36 digit a tile, a dot for an empty cell, `#` for a stone. */
export function boardOf(text: string): Board {
  const lines = text.split("/");
  const cells = Uint8Array.from(lines.join(""), (char) => char === "#" ? STONE : parseInt(char, 36) || 0);
  return { rows: lines.length, cols: lines[0].length, cells };
}

/** The cost of the best path to each tile that can be reached, found by walking every path there is. */
export function reachableTiles({ rows, cols, cells }: Board, from: number): Map<number, PathCost> {
  const best = new Map<number, PathCost>();
  function walk(row: number, col: number, heading: Point, segments: number, length: number): void {
    row += heading[0];
    col += heading[1];
    if (row < -1 || row > rows || col < -1 || col > cols) return;
    const cell = row * cols + col;
    if (row >= 0 && row < rows && col >= 0 && col < cols && cells[cell] !== 0) {
      const known = best.get(cell);
      const better = !known || (segments - known.segments || length - known.length) < 0;
      if (cell !== from && cells[cell] !== STONE && better) best.set(cell, { segments, length });
      return;
    }
    walk(row, col, heading, segments, length + 1);
    if (segments === 3) return;
    for (const turn of heading[0] === 0 ? [UP, DOWN] : [LEFT, RIGHT]) {
      walk(row, col, turn, segments + 1, length + 1);
    }
  }
  for (const heading of [UP, DOWN, LEFT, RIGHT]) walk(Math.floor(from / cols), from % cols, heading, 1, 1);
  return best;
}

/** Whether these are two equal tiles that a path joins. */
export function isRemovable(board: Board, [a, b]: Pair): boolean {
  return board.cells[a] > 0 && board.cells[a] === board.cells[b] && reachableTiles(board, a).has(b);
}

/** Every legal move, with the lower cell first. */
export function removablePairs(board: Board): Pair[] {
  return [...board.cells].flatMap((kind, a) => {
    const reached = kind === 0 ? [] : [...reachableTiles(board, a).keys()];
    return reached.filter((b) => a < b && board.cells[b] === kind).map((b): Pair => [a, b]);
  });
}

function headingAt(shift: Shift, top: boolean, left: boolean): Point | undefined {
  const headings: Partial<Record<Shift, Point>> = {
    "down": DOWN,
    "left": LEFT,
    "up": UP,
    "right": RIGHT,
    "split-rows": top ? UP : DOWN,
    "split-cols": left ? LEFT : RIGHT,
    "join-rows": top ? DOWN : UP,
    "join-cols": left ? RIGHT : LEFT,
    "shear-rows": top ? LEFT : RIGHT,
    "shear-cols": left ? DOWN : UP,
  };
  return headings[shift];
}

/** Nudges each non-zero value one cell at a time, until none can move. Those on the stones of the board stay. */
export function settled(values: readonly number[], board: Board, shift: Shift): number[] {
  if (shift === "outward") return settled(settled(values, board, "split-cols"), board, "split-rows");
  if (shift === "inward") return settled(settled(values, board, "join-cols"), board, "join-rows");
  const { rows, cols, cells } = board;
  const isTop = (row: number): boolean => row < Math.floor(rows / 2);
  const isLeft = (col: number): boolean => col < Math.floor(cols / 2);
  const result = [...values];
  for (let moved = true; moved;) {
    moved = false;
    for (let cell = 0; cell < result.length; cell++) {
      const row = Math.floor(cell / cols), col = cell % cols;
      const heading = result[cell] !== 0 && cells[cell] !== STONE &&
        headingAt(shift, isTop(row), isLeft(col));
      if (!heading) continue;
      const toRow = row + heading[0], toCol = col + heading[1], to = toRow * cols + toCol;
      if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols || result[to] !== 0) continue;
      if (shift.startsWith("join") && (isTop(toRow) !== isTop(row) || isLeft(toCol) !== isLeft(col))) {
        continue;
      }
      [result[to], result[cell]] = [result[cell], 0];
      moved = true;
    }
  }
  return result;
}

/** The board once a pair is gone and the rest have slid. */
export function boardAfter(board: Board, pair: Pair, shift: Shift): Board {
  const rest = [...board.cells].map((kind, cell) => pair.includes(cell) ? 0 : kind);
  return { ...board, cells: Uint8Array.from(settled(rest, board, shift)) };
}

/** Whether the plan, which names tiles by the cells on which they begin, legally empties the board. */
export function planWins(board: Board, shift: Shift, plan: readonly Pair[]): boolean {
  let tags = [...board.cells].map((kind, cell) => kind === 0 ? 0 : cell + 1);
  for (const [first, second] of plan) {
    const pair: Pair = [tags.indexOf(first + 1), tags.indexOf(second + 1)];
    const cells = Uint8Array.from(tags.map((tag) => tag === 0 ? 0 : board.cells[tag - 1]));
    if (!isRemovable({ ...board, cells }, pair)) return false;
    tags = settled(tags.map((tag, cell) => pair.includes(cell) ? 0 : tag), board, shift);
  }
  return tags.every((tag) => tag === 0 || board.cells[tag - 1] === STONE);
}

/** Tries every order of moves, so it suits small boards only. */
export function canBeWon(board: Board, shift: Shift, lost = new Set<string>()): boolean {
  if (board.cells.every((kind) => kind === 0 || kind === STONE)) return true;
  const key = board.cells.join();
  if (lost.has(key)) return false;
  lost.add(key);
  return removablePairs(board).some((pair) => canBeWon(boardAfter(board, pair, shift), shift, lost));
}

/** The chance that picking any removable pair each time clears the board. It suits small boards only. */
export function randomWinChance(board: Board, shift: Shift, known = new Map<string, number>()): number {
  if (board.cells.every((kind) => kind === 0 || kind === STONE)) return 1;
  const key = board.cells.join();
  if (!known.has(key)) {
    const chances = removablePairs(board).map((pair) =>
      randomWinChance(boardAfter(board, pair, shift), shift, known)
    );
    known.set(key, chances.reduce((sum, chance) => sum + chance / chances.length, 0));
  }
  return known.get(key)!;
}

/** The boards of a game of random legal moves, from the first until it is won or stuck. */
export function randomGame(start: Board, shift: Shift, random: Random): Board[] {
  const boards = [start];
  for (let pair; (pair = random.pick(removablePairs(boards.at(-1)!)));) {
    boards.push(boardAfter(boards.at(-1)!, pair, shift));
  }
  return boards;
}

/** How common equal neighbours are on these full boards, where 1 is as common as in a uniform shuffle. */
export function neighbourRatio(boards: readonly Board[]): number {
  let seen = 0, expected = 0;
  for (const { rows, cols, cells } of boards) {
    const counts = new Map<number, number>();
    cells.forEach((kind, cell) => {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (cell % cols > 0 && cells[cell - 1] === kind) seen++;
      if (cell >= cols && cells[cell - cols] === kind) seen++;
    });
    const chance = [...counts.values()].reduce((sum, n) => sum + n * (n - 1), 0) / cells.length /
      (cells.length - 1);
    expected += chance * (rows * (cols - 1) + cols * (rows - 1));
  }
  return seen / expected;
}

/** The same board for the same seed: pairs of these kinds on about `share` of the cells, in no special order. */
export function scatteredBoard(
  rows: number,
  cols: number,
  kinds: number,
  share: number,
  seed: number,
): Board {
  const random = Random.fromSeed(String(seed));
  const pairs = Math.max(1, Math.floor(rows * cols * share / 2));
  const tiles = Array.from({ length: rows * cols }, (_, i) => i < 2 * pairs ? (i >> 1) % kinds + 1 : 0);
  return { rows, cols, cells: Uint8Array.from(random.shuffled(tiles)) };
}

/** The same board for the same seed: stones on about `share` of the cells, and pairs on `fill` of the rest. */
export function stonyBoard(
  { rows, cols }: Pick<Board, "rows" | "cols">,
  kinds: number,
  share: number,
  fill: number,
  seed: number,
): Board {
  const area = rows * cols, stones = Math.min(Math.ceil(area * share), area - 2);
  const pairs = Math.max(1, Math.floor((area - stones) * fill / 2));
  const values = Array.from({ length: area }, (_, i) => i < 2 * pairs ? (i >> 1) % kinds + 1 : 0);
  values.fill(STONE, area - stones);
  return { rows, cols, cells: Uint8Array.from(Random.fromSeed(String(seed)).shuffled(values)) };
}

/** Boards up to this size with few stones or many, so that some wall tiles in. */
export function anyStonyBoard(maxRows: number, maxCols: number, maxKinds: number): fc.Arbitrary<Board> {
  const from = (min: number, max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));
  const size = fc.record({ rows: from(1, maxRows), cols: from(3, maxCols) });
  const share = fc.constantFrom(0.1, 0.25, 0.5), fill = fc.constantFrom(0.2, 0.6, 1);
  return fc.tuple(size, from(1, maxKinds), share, fill, fc.nat()).map((recipe) => stonyBoard(...recipe));
}

/** Boards up to this size, from sparse to full, whose tiles have not settled and need not be winnable. */
export function anyBoard(maxRows: number, maxCols: number, maxKinds: number): fc.Arbitrary<Board> {
  const upTo = (max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min: 1, max }));
  return fc.tuple(upTo(maxRows), upTo(maxCols), upTo(maxKinds), fc.constantFrom(0.2, 0.5, 0.8, 1), fc.nat())
    .filter(([rows, cols]) => rows * cols > 1)
    .map((recipe) => scatteredBoard(...recipe));
}
