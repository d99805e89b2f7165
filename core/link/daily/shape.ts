import type { Range } from "../../base/fields.ts";
import { type Board, emptyBoard } from "../../base/grid.ts";
import type { Random } from "../../base/random.ts";
import { cellsBeside, isBuried, isOnEdge } from "../sides.ts";

/**
 * Makes a symmetric figure, like a paper cutting. The board gets a landscape of random hills and hollows, and the
 * tiles go on its highest cells. Only exact arithmetic is used, so that every machine makes the same figure.
 */

export type Size = Pick<Board, "rows" | "cols">;

/** `mirror` has equal left and right halves, `cross` has four equal quarters, and `spin` is the same upside down. */
export type Symmetry = "mirror" | "cross" | "spin";

export interface ShapeOrder extends Size {
  readonly tiles: number;
  /** How many tiles have a tile on all four sides. The more there are, the harder it is to find a pair. */
  readonly buried: Range;
  readonly symmetry: Symmetry;
  /** Whether it may have holes. */
  readonly holes: boolean;
}

const HILLS = 5;

/** The figure, as a board whose tiles are all of kind 1. It is in one piece, and reaches all four edges. */
export function cutShape(order: ShapeOrder, random: Random): Board {
  const groups = Array.from({ length: order.rows * order.cols }, (_, cell) => imagesOf(order, cell))
    .filter((images, cell) => cell === Math.min(...images));
  while (true) {
    const shape = highestCells(order, groups, random);
    if (isWellMade(shape, order)) return shape;
  }
}

/** The cells of each group are images of each other, and are filled together. */
function highestCells(order: ShapeOrder, groups: readonly number[][], random: Random): Board {
  const { rows, cols, tiles } = order, shape = emptyBoard(rows, cols);
  const hills = Array.from({ length: HILLS }, () => ({
    row: random.fraction() * (rows - 1),
    col: random.fraction() * (cols - 1),
    height: random.fraction() * 2 - 1,
  }));
  function heightAt(cell: number): number {
    return hills.reduce((sum, { row, col, height }) => {
      const down = Math.floor(cell / cols) - row, across = cell % cols - col;
      return sum + height / (2 + down * down + across * across);
    }, 0);
  }

  const highestFirst = groups
    .map((images) => ({
      images,
      height: images.reduce((sum, cell) => sum + heightAt(cell), 0) / images.length,
    }))
    .sort((a, b) => b.height - a.height);
  let placed = 0;
  for (const { images } of highestFirst) {
    if (placed >= tiles) break;
    for (const cell of images) shape.cells[cell] = 1;
    placed += images.length;
  }
  return shape;
}

/** A cell, and those to which the symmetry takes it. */
function imagesOf({ rows, cols, symmetry }: ShapeOrder, cell: number): number[] {
  const last = rows * cols - 1, mirrored = cell + cols - 1 - 2 * (cell % cols);
  const others = { mirror: [mirrored], spin: [last - cell], cross: [mirrored, last - cell, last - mirrored] };
  return [...new Set([cell, ...others[symmetry]])];
}

function isWellMade(shape: Board, order: ShapeOrder): boolean {
  const { rows, cols, tiles, buried, symmetry, holes } = order, { cells } = shape;
  const all = [...cells.keys()], filled = all.filter((cell) => cells[cell]);
  const inside = filled.filter((cell) => isBuried(shape, cell));
  if (filled.length !== tiles || inside.length < buried.min || inside.length > buried.max) return false;

  const reachesEdges = new Set(filled.map((cell) => cell % cols)).size === cols &&
    new Set(filled.map((cell) => Math.floor(cell / cols))).size === rows;
  if (!reachesEdges || joinedTo(shape, [filled[0]]).size !== tiles) return false;
  // A figure with more symmetry than was asked for could be another week's too.
  const isCross = filled.every((cell) =>
    imagesOf({ ...order, symmetry: "cross" }, cell).every((image) => cells[image])
  );
  if (isCross && symmetry !== "cross") return false;
  const emptyOnEdge = all.filter((cell) => !cells[cell] && isOnEdge(shape, cell));
  return holes || joinedTo(shape, emptyOnEdge).size === all.length - tiles;
}

/** The cells that can be reached from these without stepping between a tile and an empty cell. */
function joinedTo(shape: Board, starts: readonly number[]): Set<number> {
  const reached = new Set(starts);
  for (const cell of reached) {
    for (const next of cellsBeside(shape, cell)) {
      if (shape.cells[next] === shape.cells[cell]) reached.add(next);
    }
  }
  return reached;
}
