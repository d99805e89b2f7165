import { forEachFew } from "../base/few.ts";
import type { Site } from "../play/context.ts";
import { Topic } from "../play/events.ts";
import { unlessGone } from "../play/gone.ts";
import { GAME_LIFETIME_MS } from "../store/games.ts";
import type { Transaction } from "../store/transaction.ts";
import { advanceComputers, computersAreBehind } from "./battle/advance.ts";
import { gamesBehind, updateGame } from "./games.ts";
import { progressAt } from "./progress.ts";
import { timelineFromLog } from "./timeline.ts";
import { hasResult, isPerson, withResult } from "./match.ts";
import {
  type EndedMatch,
  type Match,
  MATCHES,
  MATCHES_TO_DELETE,
  MATCHES_TO_END,
  type Progress,
} from "./records.ts";
import { closingTime, foreseenEnd, type MatchState, progressIn, readMatch } from "./state.ts";
import { endedAtOf, isBehind, progressOn, type SharedBoard, updateBoard } from "./together/board.ts";

/**
 * Moving a match forward. A match has no timer: whoever next needs it does the steps that are due, and so also
 * finishes what a stopped process began. Every step is safe to repeat, and to run on several instances at once.
 */

/**
 * Published when a match has its result. It is published again if any subscriber failed, so each must be safe to
 * repeat.
 */
export const MATCH_ENDED = new Topic<EndedMatch>();

/** Adds a new match to a commit. Its games are made when it is first advanced. */
export function addMatch(tx: Transaction, match: Match): void {
  tx.set(MATCHES, [match.id], match);
  tx.set(MATCHES_TO_END, [match.dueAt, match.id], { format: 3 });
}

/** Changes a stored match within a commit, and gives it as it then is. Null if there is none. */
export async function changeMatch(
  tx: Transaction,
  id: string,
  change: (match: Match) => Match,
): Promise<Match | null> {
  const before = await tx.get(MATCHES, [id]), match = before && change(before);
  if (match && match !== before) tx.set(MATCHES, [id], match);
  return match;
}

export function needsAdvancing(state: MatchState, now: number): boolean {
  return nextStep(state, now) !== null;
}

/** Does every step that is due, and gives the match as it then stands. It is the same object if none was due. */
export async function advanceMatch(site: Site, state: MatchState | null): Promise<MatchState | null> {
  for (let step; state && (step = nextStep(state, site.clock()));) {
    const due = step;
    // Requests that come together wait for one step, and then look again.
    await site.sharedWork.run(`match ${state.match.id}`, () => due(site));
    state = await readMatch(site, state.match.id);
  }
  return state;
}

type Step = (site: Site) => Promise<unknown>;

function nextStep(state: MatchState, now: number): Step | null {
  const { match } = state;
  if (hasResult(match)) return match.announced ? null : (site) => announce(site, match);
  if (state.board) return nextSharedStep(match, state.board, now);

  if (computersAreBehind(state, now)) return (site) => advanceComputers(site, state);
  const behind = gamesBehind(state, now), closesAt = closingTime(state);
  if (behind.length > 0) {
    return (site) => forEachFew(behind, (person) => updateGame(site, state, person, now));
  }
  if (now >= closesAt) return (site) => fixResult(site, state);
  return closesAt < match.dueAt ? (site) => bringDueForward(site, match.id, closesAt) : null;
}

/**
 * A match that is played together ends with its game. Clicks do not write the match, so its `dueAt` can pass while
 * people still play, and is then postponed.
 */
function nextSharedStep(match: Match, board: SharedBoard, now: number): Step | null {
  const endedAt = endedAtOf(board, now);
  if (endedAt !== null) return (site) => storeResult(site, match.id, progressOn(match, board), endedAt);
  if (isBehind(match, board)) return (site) => updateBoard(site, match);
  if (now < match.dueAt || typeof board === "string") return null;
  return ({ store }) =>
    store.transact(match.id, async (tx) => {
      const stored = await tx.get(MATCHES, [match.id]);
      if (stored && !stored.result) setDue(tx, stored, board.touched + GAME_LIFETIME_MS);
    });
}

/** Every game is closed by now, so the reports are final, and all instances work out the same result. */
async function fixResult(site: Site, state: MatchState): Promise<void> {
  const { id, setup, startsAt, participants } = state.match, endsAt = foreseenEnd(state);
  const progress = await Promise.all(
    progressIn(state, endsAt).map(async (reported, index) => {
      const participant = participants[index];
      if (reported.reachedAt <= endsAt || !isPerson(participant)) return reported;
      // This game played on past the end, because a process stopped before it delivered the last call.
      const logged = await unlessGone(timelineFromLog(site, participant.game, setup, startsAt));
      return {
        ...reported,
        ...logged ? progressAt(logged, endsAt - 1) : state.deal!.start,
        finishedAt: endsAt,
        replay: reported.replay,
      };
    }),
  );
  await storeResult(site, id, progress, closingTime(state));
}

async function storeResult(
  site: Site,
  id: string,
  progress: readonly Progress[],
  endedAt: number,
): Promise<void> {
  await site.store.transact(id, async (tx) => {
    // If someone has entered since the match was read, it goes on for them.
    const fixed = (match: Match): Match =>
      match.participants.length === progress.length ? withResult(match, progress, endedAt) : match;
    const match = await changeMatch(tx, id, fixed);
    // Keep the match in `MATCHES_TO_END`, due now. If its end is not announced next, `endDueMatches` then does that.
    if (match?.result && !match.announced) setDue(tx, match, Math.min(match.dueAt, endedAt));
  });
}

async function announce(site: Site, match: EndedMatch): Promise<void> {
  await MATCH_ENDED.publish(site, match);
  await site.store.transact(match.id, async (tx) => {
    const announced = await changeMatch(tx, match.id, (match) => ({ ...match, announced: true }));
    if (!announced) return;
    tx.delete(MATCHES_TO_END, [announced.dueAt, match.id]);
    tx.set(MATCHES_TO_DELETE, [match.result.endedAt + GAME_LIFETIME_MS, match.id], { format: 3 });
  });
}

function bringDueForward({ store }: Site, id: string, dueAt: number): Promise<void> {
  return store.transact(id, async (tx) => {
    const match = await tx.get(MATCHES, [id]);
    if (match && !match.announced && dueAt < match.dueAt) setDue(tx, match, dueAt);
  });
}

function setDue(tx: Transaction, match: Match, dueAt: number): void {
  tx.delete(MATCHES_TO_END, [match.dueAt, match.id]);
  addMatch(tx, { ...match, dueAt });
}
