import { EMPTY } from "../../base/grid.ts";
import { LINE_LENGTH } from "../clearing.ts";
import { PROSPECTS } from "./features.ts";
import { RING_LENGTH } from "./geometry.ts";
import type { SearchPosition } from "./search_position.ts";
import { NO_REGION, type Regions, sizeOfSet } from "./regions.ts";
import { COLOR_SLOTS } from "./shapes.ts";

export const [READY, DUE, SHORT, WALLED, SEALED] = PROSPECTS.keys();

/** Whether enough balls of a colour can get to a window, as an index into `PROSPECTS`. `previewed` more are coming. */
export function prospectOf(
  position: SearchPosition,
  regions: Regions,
  window: number,
  color: number,
  previewed: number,
): number {
  const { cells, geometry: { windowCells } } = position;
  const { ofCell, ballsReaching, ballBits, largest } = regions;
  const first = window * LINE_LENGTH;

  let inPlace = 0;
  for (let i = first; i < first + LINE_LENGTH; i++) {
    if (cells[windowCells[i]] === color) inPlace |= ballBits[windowCells[i]];
  }

  let wanted = 0;
  let walled = 0;
  let suppliers = 0;
  for (let i = first; i < first + LINE_LENGTH; i++) {
    const cell = windowCells[i];
    if (cells[cell] === color) continue;
    const isGap = cells[cell] === EMPTY;
    const arrivals = ~inPlace &
      (isGap
        ? ballsReaching[ofCell[cell] * COLOR_SLOTS + color]
        : successors(position, regions, cell, color));
    wanted++;
    suppliers |= arrivals;
    // New balls land mostly in the largest region, so a cell there will be supplied before long.
    if (arrivals === 0 && !(isGap ? ofCell[cell] === largest : regions.touches(cell, largest))) walled++;
  }

  if (walled > 0) return walled === 1 ? WALLED : SEALED;
  const missing = wanted - sizeOfSet(suppliers);
  if (missing <= 0) return READY;
  return missing <= previewed ? DUE : SHORT;
}

/** The balls of a colour that could take this ball's cell once it had left. None if it cannot leave. */
function successors(position: SearchPosition, regions: Regions, cell: number, color: number): number {
  const { cells, geometry: { rings } } = position;
  const { ofCell, ballsReaching, ballBits } = regions;
  let balls = 0;
  let canLeave = false;
  for (let side = 0; side < RING_LENGTH; side += 2) {
    const neighbour = rings[cell * RING_LENGTH + side];
    if (ofCell[neighbour] !== NO_REGION) {
      canLeave = true;
      balls |= ballsReaching[ofCell[neighbour] * COLOR_SLOTS + color];
    } else if (cells[neighbour] === color) {
      balls |= ballBits[neighbour];
    }
  }
  return canLeave ? balls : 0;
}
