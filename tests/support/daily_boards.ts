import type { Size } from "../../core/link/daily/shape.ts";
import { dayOf } from "../../core/base/time.ts";

/** Every day from 1 December 2026 to 31 January 2029. */
export const TWO_YEARS = Array.from({ length: 793 }, (_, index) => dayOf(Date.UTC(2026, 11, 1)) + index);

/** The room that a game page leaves for the board at 390 × 664, and the ring round the board, in tiles. */
const STAGE = { width: 382, height: 495.2 }, RING = 0.72;

/** A tile's side in pixels, on that phone. tests/browser/daily_test.ts holds this to the real style sheets. */
export function phoneTileSize({ rows, cols }: Size) {
  return Math.min(STAGE.width / (cols + RING), STAGE.height / (rows + RING));
}
