import { LINE_LENGTH } from "../clearing.ts";
import { CELL_BITS } from "./shapes.ts";
import { type Window, windowsOf } from "./windows.ts";

/** The eight cells around a cell, clockwise from above: sides at even places, corners at odd. */
const AROUND = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]] as const;

export const RING_LENGTH = AROUND.length;

/** How a window lies: along the board's edge, in any other row or column, or diagonally. */
export const ORIENTATIONS = ["edge", "straight", "diagonal"] as const;

/** How far a cell is from the board's edge. */
export const ZONES = ["in a corner", "on the edge", "beside the edge", "inland"] as const;

/** What depends on a board's size alone, in flat arrays because the search reads it in its inner loops. */
export interface Geometry {
  /** The number of cells. It is also the index of the wall, one extra cell that stands for all off the board. */
  readonly area: number;
  /** Five cells for each window. */
  readonly windowCells: Uint8Array;
  /** For each window, an index into `ORIENTATIONS`. */
  readonly orientations: Uint8Array;
  /**
   * A crossing is one window passing through one cell. A cell's crossings run from `firstCrossing[cell]` up to
   * `firstCrossing[cell + 1]`.
   */
  readonly firstCrossing: Uint16Array;
  /** For each crossing, the window that passes through the cell. */
  readonly crossingWindow: Uint16Array;
  /** For each crossing, where the cell's bits lie in the window's code. */
  readonly crossingShift: Uint8Array;
  /** Eight neighbours for each cell. */
  readonly rings: Uint8Array;
  /** For each cell, an index into `ZONES`. */
  readonly zones: Uint8Array;
}

const known = new Map<number, Geometry>();

/** The geometry of a square board, worked out when it is first wanted. */
export function geometryOf(size: number): Geometry {
  if (!known.has(size)) known.set(size, measure(size));
  return known.get(size)!;
}

function measure(size: number): Geometry {
  const area = size * size;
  const cells = Array.from({ length: area }, (_, cell) => cell);
  const windows = windowsOf(size);
  const inset = (line: number): number => Math.min(line, size - 1 - line);
  const insets = (cell: number): number[] => [inset(Math.floor(cell / size)), inset(cell % size)];

  function zoneOf(cell: number): number {
    return Math.max(...insets(cell)) === 0 ? 0 : 1 + Math.min(2, ...insets(cell));
  }

  function orientationOf([first, second]: Window): number {
    if (second - first !== 1 && second - first !== size) return ORIENTATIONS.indexOf("diagonal");
    return ORIENTATIONS.indexOf(insets(second).includes(0) ? "edge" : "straight");
  }

  function ringOf(cell: number): number[] {
    return AROUND.map(([down, right]) => {
      const row = Math.floor(cell / size) + down;
      const col = cell % size + right;
      return inset(row) < 0 || inset(col) < 0 ? area : row * size + col;
    });
  }

  const windowCells = Uint8Array.from(windows.flat());
  const slotsOfCell = cells.map((): number[] => []);
  windowCells.forEach((cell, slot) => slotsOfCell[cell].push(slot));
  const firstCrossing = new Uint16Array(area + 1);
  for (const cell of cells) firstCrossing[cell + 1] = firstCrossing[cell] + slotsOfCell[cell].length;
  const slots = slotsOfCell.flat();

  return {
    area,
    windowCells,
    orientations: Uint8Array.from(windows, orientationOf),
    firstCrossing,
    crossingWindow: Uint16Array.from(slots, (slot) => Math.floor(slot / LINE_LENGTH)),
    crossingShift: Uint8Array.from(slots, (slot) => slot % LINE_LENGTH * CELL_BITS),
    rings: Uint8Array.from(cells.flatMap(ringOf)),
    zones: Uint8Array.from(cells, zoneOf),
  };
}
