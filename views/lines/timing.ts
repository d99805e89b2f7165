import type { LinesMove } from "../../core/lines/state.ts";
import type { Phase } from "../../core/lines/turn.ts";
import type { Settings } from "../ui.ts";

const STEP_MS = 45;
const LONGEST_TRAVEL_MS = 320;
const PHASE_MS = 200;
/** What each speed in Settings multiplies those times by. */
const TIME_FACTORS = { normal: 1, slow: 1.8, fast: 0.4 } as const;

/**
 * When each part of a turn's animation begins, in milliseconds after htmx swaps the reply in. CSS uses them as
 * delays.
 */
export interface Timing {
  readonly travelMs: number;
  /** By cell: when the moved ball and the new balls appear, unless they vanish in the same turn. */
  readonly appear: Map<number, { mark: "arrive" | "grow"; at: number }>;
  readonly bursts: { phase: Phase; at: number; appearAt: number[] }[];
  /** When the next balls are previewed, if the last ones have landed. */
  readonly previewAt?: number;
}

export function timingOf({ route, phases }: LinesMove, speed: Settings["speed"]): Timing {
  const factor = TIME_FACTORS[speed], phaseMs = Math.round(PHASE_MS * factor);
  const travelMs = Math.round(Math.min(LONGEST_TRAVEL_MS, STEP_MS * (route.length + 1)) * factor);
  const { appear, bursts }: Timing = { travelMs, appear: new Map(), bursts: [] };
  appear.set(route[route.length - 1], { mark: "arrive", at: travelMs });
  phases.forEach((phase, index) => {
    const at = travelMs + index * phaseMs;
    if (phase.type === "burst") {
      bursts.push({
        phase,
        at,
        appearAt: phase.balls.map(([cell]) => appear.get(cell)?.at ?? 0),
      });
    }
    for (const [cell] of phase.balls) {
      if (phase.type === "land") appear.set(cell, { mark: "grow", at });
      else appear.delete(cell);
    }
  });
  const landed = phases.some(({ type }) => type === "land");
  return { travelMs, appear, bursts, previewAt: landed ? travelMs + phases.length * phaseMs : undefined };
}
