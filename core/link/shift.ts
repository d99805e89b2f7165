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
export type Lane = readonly number[];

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
  const origins = new Int16Array(cells.length).map((_, cell) => cells[cell] === EMPTY ? -1 : cell);
  for (const lane of lanesOf(board, shift)) {
    pack(cells, lane, EMPTY);
    pack(origins, lane, -1);
  }
  return { board: { rows: board.rows, cols: board.cols, cells }, origins };
}

/** A shift is nothing more than packing these lanes in order. */
export function lanesOf(board: Board, shift: Shift): Lane[] {
  const lanes = wholeLanes(board, shift);
  return board.cells.includes(STONE) ? lanes.flatMap((lane) => stretchesOf(lane, board)) : lanes;
}

/** The parts into which stones cut a lane. */
function stretchesOf(lane: Lane, { cells }: Board): Lane[] {
  const stretches: number[][] = [[]];
  for (const cell of lane) {
    if (cells[cell] === STONE) stretches.push([]);
    else stretches[stretches.length - 1].push(cell);
  }
  return stretches;
}

function wholeLanes({ rows, cols }: Board, shift: Shift): Lane[] {
  return SLIDES[shift].flatMap(([part, direction]) => {
    const partRows = range(part === "bottom" ? rows >> 1 : 0, part === "top" ? rows >> 1 : rows);
    const partCols = range(part === "right" ? cols >> 1 : 0, part === "left" ? cols >> 1 : cols);
    const lanes = direction === "left" || direction === "right"
      ? partRows.map((row) => partCols.map((col) => row * cols + col))
      : partCols.map((col) => partRows.map((row) => row * cols + col));
    return direction === "right" || direction === "down" ? lanes.map((lane) => lane.reverse()) : lanes;
  });
}

/** Closes the gaps in one lane, in place. */
export function pack(values: Uint8Array | Int16Array, lane: Lane, gap: number): void {
  let packed = 0;
  for (let place = 0; place < lane.length; place++) {
    const value = values[lane[place]];
    if (value === gap) continue;
    values[lane[place]] = gap;
    values[lane[packed++]] = value;
  }
}

function range(start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let number = start; number < end; number++) numbers.push(number);
  return numbers;
}
