import { setImmediate } from "node:timers/promises";
import type { Site } from "../play/context.ts";
import { deal } from "../play/create.ts";
import { type Frame, framesOf, movesIn } from "./computer.ts";
import type { Round } from "./records.ts";

/** All that follows from a round's seed. */
export interface Course {
  readonly opening: unknown;
  /** By lane. A person's has none. */
  readonly frames: readonly (readonly Frame[] | null)[];
}

/** What bounds the courses in memory, to some 40 MB. A deal counts as `FRAMES_A_DEAL`. */
const FRAMES_REMEMBERED = 100_000, FRAMES_A_DEAL = 200;
/** Other requests get a turn after this many of a computer's moves. */
const MOVES_AT_A_TIME = 10;

/** By seed, the one that was used longest ago first. */
const courses = new Map<string, { readonly course: Promise<Course>; readonly size: number }>();

/** Worked out once in each process. */
export function courseOf(site: Site, round: Round): Promise<Course> {
  const known = courses.get(round.seed), size = FRAMES_A_DEAL + movesIn(round);
  if (!known) makeSpace(size);
  const course = known?.course ?? plot(site, round).catch((error) => {
    courses.delete(round.seed);
    throw error;
  });
  courses.delete(round.seed);
  courses.set(round.seed, { course, size });
  return course;
}

function makeSpace(wanted: number): void {
  let total = courses.values().reduce((sum, { size }) => sum + size, wanted);
  for (const [seed, { size }] of courses) {
    if (total <= FRAMES_REMEMBERED) return;
    courses.delete(seed);
    total -= size;
  }
}

async function plot(site: Site, round: Round): Promise<Course> {
  const opening = await deal(site, round.setup, round.seed);
  const frames: (Frame[] | null)[] = [];
  for (const [lane, { pace }] of round.racers.entries()) {
    frames.push(pace && await collect(framesOf(round, lane, opening)));
  }
  return { opening, frames };
}

async function collect(moves: Iterable<Frame>): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (const frame of moves) {
    if (frames.push(frame) % MOVES_AT_A_TIME === 0) await setImmediate();
  }
  return frames;
}
