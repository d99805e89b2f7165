import { setImmediate } from "node:timers/promises";
import { RecentMap } from "../base/recent.ts";
import type { Site } from "../play/context.ts";
import { deal } from "../play/create.ts";
import { type Frame, framesOf } from "./computer.ts";
import type { Round } from "./records.ts";

/** All that follows from a round's seed. */
export interface Course {
  readonly opening: unknown;
  /** By lane. A person's has none. */
  readonly frames: readonly (readonly Frame[] | null)[];
}

const COURSES_REMEMBERED = 300;
/** Other requests get a turn after this many of a computer's moves. */
const MOVES_AT_A_TIME = 10;

const courses = new RecentMap<string, Promise<Course>>(COURSES_REMEMBERED);

/** Worked out once in each process. */
export function courseOf(site: Site, round: Round): Promise<Course> {
  const course = courses.get(round.seed) ?? plot(site, round).catch((error) => {
    courses.delete(round.seed);
    throw error;
  });
  courses.set(round.seed, course);
  return course;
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
