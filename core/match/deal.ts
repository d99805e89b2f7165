import { setImmediate } from "node:timers/promises";
import type { Site } from "../play/context.ts";
import { deal } from "../play/create.ts";
import { computerMovesIn, playComputer } from "./computer.ts";
import { type Frame, progressOf, started, type Timeline } from "./progress.ts";
import type { Match, Progress } from "./records.ts";

/** The opening and the computers' moves. They are worked out from the match's seed, and never stored. */
export interface Deal {
  readonly opening: unknown;
  /** Everyone's progress before their first move. */
  readonly start: Progress;
  /** By participant. A person has none. */
  readonly timelines: readonly (Timeline | null)[];
}

/** The deals in memory hold at most this many frames, which is some 40 MB. An opening counts as 200 of them. */
const FRAMES_REMEMBERED = 100_000, FRAMES_AN_OPENING = 200;
/** Other requests get a turn after this many of a computer's moves. */
const MOVES_AT_A_TIME = 10;

/** By seed, the least recently used first. */
const deals = new Map<string, { readonly deal: Promise<Deal>; readonly frames: number }>();

/** The match's deal, from this process's cache if it is there. */
export function dealOf(site: Site, match: Match): Promise<Deal> {
  const known = deals.get(match.seed), frames = known?.frames ?? FRAMES_AN_OPENING + computerMovesIn(match);
  if (!known) makeSpace(frames);
  const deal = known?.deal ?? workOut(site, match).catch((error) => {
    deals.delete(match.seed);
    throw error;
  });
  deals.delete(match.seed);
  deals.set(match.seed, { deal, frames });
  return deal;
}

function makeSpace(wanted: number): void {
  let total = deals.values().reduce((sum, { frames }) => sum + frames, wanted);
  for (const [seed, { frames }] of deals) {
    if (total <= FRAMES_REMEMBERED) return;
    deals.delete(seed);
    total -= frames;
  }
}

async function workOut(site: Site, match: Match): Promise<Deal> {
  const { setup, seed, startsAt } = match, opening = await deal(site, setup, seed);
  const timelines: (Timeline | null)[] = [];
  for (const [index, one] of match.participants.entries()) {
    timelines.push(
      one.kind === "computer" ? await collect(playComputer(match, index, one.pace, opening)) : null,
    );
  }
  return { opening, start: progressOf(setup, started(setup, opening, startsAt), startsAt), timelines };
}

async function collect(moves: Iterable<Frame>): Promise<Timeline> {
  const frames: Frame[] = [];
  for (const frame of moves) {
    if (frames.push(frame) % MOVES_AT_A_TIME === 0) await setImmediate();
  }
  return frames;
}
