import { type Board, EMPTY } from "../base/grid.ts";
import { STONE } from "./stones.ts";

/** The ways in which tiles slide after a move, in the order that the levels take them. */
export const SHIFTS = [
  "none",
  "down",
  "left",
  "up",
  "right",
  "split-rows",
  "split-cols",
  "join-rows",
  "join-cols",
  "shear-rows",
  "shear-cols",
  "outward",
  "inward",
] as const;

export type Shift = typeof SHIFTS[number];

/** Cells along which tiles slide, starting with the one against which they pile up. */
export type SlideLine = readonly number[];

type Direction = "up" | "down" | "left" | "right";
type Part = "all" | "top" | "bottom" | "left" | "right";

/** Which part of the board slides which way, one after another. */
const SLIDES: Record<Shift, readonly (readonly [Part, Direction])[]> = {
  "none": [],
  "down": [["all", "down"]],
  "left": [["all", "left"]],
  "up": [["all", "up"]],
  "right": [["all", "right"]],
  "split-rows": [["top", "up"], ["bottom", "down"]],
  "split-cols": [["left", "left"], ["right", "right"]],
  "join-rows": [["top", "down"], ["bottom", "up"]],
  "join-cols": [["left", "right"], ["right", "left"]],
  "shear-rows": [["top", "left"], ["bottom", "right"]],
  "shear-cols": [["left", "down"], ["right", "up"]],
  "outward": [["left", "left"], ["right", "right"], ["top", "up"], ["bottom", "down"]],
  "inward": [["left", "right"], ["right", "left"], ["top", "down"], ["bottom", "up"]],
};

/**
 * The board once its tiles have slid, and for each cell the one from which its tile came, or -1 if it is
 * empty. A stone comes from its own cell.
 */
export function slide(board: Board, shift: Shift): { board: Board; origins: Int16Array } {
  const cells = board.cells.slice();
  const origins = new Int16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) origins[cell] = cells[cell] === EMPTY ? -1 : cell;
  for (const line of slideLinesOf(board, shift)) {
    pack(cells, line, EMPTY);
    pack(origins, line, -1);
  }
  return { board: { rows: board.rows, cols: board.cols, cells }, origins };
}

/** The slide lines of a shift. Sliding the board means closing the gaps in each of them, in this order. */
export function slideLinesOf(board: Board, shift: Shift): SlideLine[] {
  const lines = wholeLines(board, shift);
  return board.cells.includes(STONE) ? lines.flatMap((line) => splitAtStones(line, board)) : lines;
}

/** The parts into which stones cut a line. */
function splitAtStones(line: SlideLine, { cells }: Board): SlideLine[] {
  const parts: number[][] = [[]];
  for (const cell of line) {
    if (cells[cell] === STONE) parts.push([]);
    else parts[parts.length - 1].push(cell);
  }
  return parts;
}

function wholeLines({ rows, cols }: Board, shift: Shift): SlideLine[] {
  return SLIDES[shift].flatMap(([part, direction]) => {
    const partRows = range(part === "bottom" ? rows >> 1 : 0, part === "top" ? rows >> 1 : rows);
    const partCols = range(part === "right" ? cols >> 1 : 0, part === "left" ? cols >> 1 : cols);
    const lines = direction === "left" || direction === "right"
      ? partRows.map((row) => partCols.map((col) => row * cols + col))
      : partCols.map((col) => partRows.map((row) => row * cols + col));
    return direction === "right" || direction === "down" ? lines.map((line) => line.reverse()) : lines;
  });
}

/** Closes the gaps in one line, in place. */
export function pack(values: Uint8Array | Int16Array, line: SlideLine, gap: number): void {
  let packed = 0;
  for (let place = 0; place < line.length; place++) {
    const value = values[line[place]];
    if (value === gap) continue;
    values[line[place]] = gap;
    values[line[packed++]] = value;
  }
}

function range(start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let number = start; number < end; number++) numbers.push(number);
  return numbers;
}
