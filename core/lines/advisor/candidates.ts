import { EMPTY } from "../../base/grid.ts";
import type { SearchPosition } from "./search_position.ts";
import type { Regions } from "./regions.ts";
import { COLOR_SLOTS } from "./shapes.ts";
import { type Candidate, Shortlist } from "./shortlist.ts";

/** The empty cells of one region, and what a ball of one colour would gain on each. */
interface Destinations {
  readonly cells: readonly number[];
  readonly gains: readonly number[];
  readonly bestGain: number;
}

/**
 * The legal moves that gain most by the local features, best first. The regions must be up to date.
 *
 * There are thousands of moves, so each is first estimated: the gain of its colour on the target cell, minus the
 * gain of the ball where it stands. Only moves whose estimate could enter the shortlist are worked out exactly.
 */
export function promisingMoves(
  position: SearchPosition,
  regions: Regions,
  weights: Float32Array,
  count: number,
): Candidate[] {
  const { cells, geometry: { area } } = position;
  const destinations = destinationsOf(position, regions, weights);
  const shortlist = new Shortlist(count);

  for (let from = 0; from < area; from++) {
    if (cells[from] === EMPTY || position.openSides(from) === 0) continue;
    const color = cells[from];
    const loss = position.gainOfBall(from, color, weights);
    let lifted = false;
    for (let region = 1; region <= regions.count; region++) {
      if (!regions.touches(from, region)) continue;
      const { cells: targets, gains, bestGain } = destinations(region, color);
      if (bestGain - loss <= shortlist.bar) continue;
      if (!lifted) position.take(from);
      lifted = true;
      for (let i = 0; i < targets.length; i++) {
        if (gains[i] - loss <= shortlist.bar) continue;
        shortlist.offer(from, targets[i], position.gainOfBall(targets[i], color, weights) - loss);
      }
    }
    if (lifted) position.put(from, color);
  }
  return shortlist.moves;
}

function destinationsOf(
  position: SearchPosition,
  regions: Regions,
  weights: Float32Array,
): (region: number, color: number) => Destinations {
  const all: Destinations[] = new Array((regions.count + 1) * COLOR_SLOTS);
  for (let region = 1; region <= regions.count; region++) {
    const cells: number[] = [];
    for (let cell = 0; cell < position.geometry.area; cell++) {
      if (regions.ofCell[cell] === region) cells.push(cell);
    }
    const inSpace = cells.map((cell) => position.gainInSpace(cell, weights));
    for (let color = 1; color < COLOR_SLOTS; color++) {
      if (regions.ballsReaching[region * COLOR_SLOTS + color] === 0) continue;
      const gains = cells.map((cell, i) => inSpace[i] + position.gainInWindows(cell, color, weights));
      all[region * COLOR_SLOTS + color] = { cells, gains, bestGain: Math.max(...gains) };
    }
  }
  return (region, color) => all[region * COLOR_SLOTS + color];
}
