import { setImmediate } from "node:timers/promises";
import type { Site } from "../play/context.ts";
import { deal } from "../play/create.ts";
import { unlessGone } from "../play/gone.ts";
import { isBattle } from "./battle/kind.ts";
import { computerMovesIn, playComputer } from "./computer.ts";
import { type Frame, progressOf, startedState, type Timeline } from "./progress.ts";
import type { Match, Progress } from "./records.ts";
import { timelineFromLog } from "./timeline.ts";

/** The opening and the moves of computers and recordings. They are worked out in memory, and never stored. */
export interface Deal {
  readonly opening: unknown;
  /** Everyone's progress before their first move. */
  readonly start: Progress;
  /** By participant. Null for people, and for a battle's computers. The list may lack people who entered late. */
  readonly timelines: readonly (Timeline | null)[];
}

/** The deals in memory hold at most this many frames, which is some 40 MB. An opening counts as 200 of them. */
const FRAMES_REMEMBERED = 100_000, FRAMES_AN_OPENING = 200;
/** Other requests get a turn after this many of a computer's moves. */
const MOVES_AT_A_TIME = 10;

/** By match, the least recently used first. */
const deals = new Map<string, { readonly deal: Promise<Deal>; readonly frames: number }>();

/** The match's deal, from this process's cache if it is there. */
export function dealOf(site: Site, match: Match): Promise<Deal> {
  const key = `${match.id} ${match.seed}`, known = deals.get(key);
  const frames = known?.frames ?? FRAMES_AN_OPENING + computerMovesIn(match);
  if (!known) makeSpace(frames);
  const deal = known?.deal ?? workOut(site, match).catch((error) => {
    deals.delete(key);
    throw error;
  });
  deals.delete(key);
  deals.set(key, { deal, frames });
  return deal;
}

function makeSpace(wanted: number): void {
  let total = deals.values().reduce((sum, { frames }) => sum + frames, wanted);
  for (const [key, { frames }] of deals) {
    if (total <= FRAMES_REMEMBERED) return;
    deals.delete(key);
    total -= frames;
  }
}

async function workOut(site: Site, match: Match): Promise<Deal> {
  const { setup, seed, startsAt } = match, opening = await deal(site, setup, seed);
  const start = progressOf(setup, startedState(setup, opening, startsAt), startsAt);
  const timelines: (Timeline | null)[] = [];
  for (const [index, one] of match.participants.entries()) {
    if (one.kind === "person" || isBattle(setup)) timelines.push(null);
    else if (one.kind === "computer") {
      timelines.push(await collect(playComputer(match, index, one.pace, opening)));
    } else {
      // A recording whose log is damaged stands still.
      const recorded = await unlessGone(timelineFromLog(site, one.game, setup, startsAt));
      timelines.push(recorded ?? [{ at: startsAt, progress: start }]);
    }
  }
  return { opening, start, timelines };
}

async function collect(moves: Iterable<Frame>): Promise<Timeline> {
  const frames: Frame[] = [];
  for (const frame of moves) {
    if (frames.push(frame) % MOVES_AT_A_TIME === 0) await setImmediate();
  }
  return frames;
}
