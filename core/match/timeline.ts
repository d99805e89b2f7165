import { NotFound, type Site } from "../play/context.ts";
import { readSteps } from "../play/steps.ts";
import type { Setup } from "../puzzles.ts";
import { type Frame, progressOf, startedState, type Timeline } from "./progress.ts";

/** A game's moves from its log, as if it had started at `startsAt`. Throws `NotFound` if the log is gone. */
export async function timelineFromLog(
  site: Site,
  id: string,
  setup: Setup,
  startsAt: number,
): Promise<Timeline> {
  const frames: Frame[] = [];
  for await (const { state, playedMs = 0 } of readSteps(site, id, setup.puzzle, 0)) {
    const at = startsAt + playedMs, before = frames.at(-1)?.progress;
    frames.push({
      at,
      progress: progressOf(setup, before ? state : startedState(setup, state, at), at, before),
    });
  }
  if (frames.length === 0) throw new NotFound();
  return frames;
}
