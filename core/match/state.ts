import type { Site } from "../play/context.ts";
import { ARRIVAL_MS } from "../play/open.ts";
import { type Deal, dealOf } from "./deal.ts";
import { endOf, peopleOf } from "./match.ts";
import { progressAt } from "./progress.ts";
import { type Match, MATCHES, type Progress, type Report, REPORTS } from "./records.ts";
import { progressOn, readBoard, type SharedBoard } from "./together/board.ts";

/** Reading a match. Nothing here writes: see advance.ts for that. */

/** A match with all that is known of its participants. It holds secrets, so views never get it. */
export interface MatchState {
  readonly match: Match;
  /** Null once the match has its result. */
  readonly deal: Deal | null;
  /** By participant. A race's computer has none, and neither has a person whose game has yet to be made. */
  readonly reports: readonly (Report | undefined)[];
  /** Only while a match is played together. Such a match has no deal and no reports: its progress is read from this game. */
  readonly board?: SharedBoard;
}

/** Null if there is no such match. */
export async function readMatch(site: Site, id: string): Promise<MatchState | null> {
  const match = await site.store.get(MATCHES, [id]);
  if (!match) return null;
  if (match.result) return { match, deal: null, reports: [] };
  if (match.board) return { match, deal: null, reports: [], board: await readBoard(site, match) };

  const [deal, rows] = await Promise.all([
    dealOf(site, match),
    site.store.list(REPORTS, { prefix: [id] }, match.participants.length),
  ]);
  const byIndex = new Map(rows.map(({ key, value }) => [key[1], value]));
  return { match, deal, reports: match.participants.map((_, index) => byIndex.get(index)) };
}

/**
 * A match that a room's feed is following, with no read. The feed advances it, and has every commit of this process. It
 * may be a moment behind other instances.
 */
export function followedMatch({ followedMatches }: Site, id: string): MatchState | undefined {
  return followedMatches.get(id) as MatchState | undefined;
}

/** By participant: the people as they last reported, and the computers as they stand at this moment. */
export function progressIn({ match, deal, reports, board }: MatchState, moment: number): readonly Progress[] {
  if (board) return progressOn(match, board);
  return match.result?.progress ??
    match.participants.map((_, index) => {
      const timeline = deal!.timelines[index];
      return timeline ? progressAt(timeline, moment) : reports[index] ?? deal!.start;
    });
}

/** When the match ends if no person moves again. It counts the computers' future moves, so players must not see it. */
export function foreseenEnd(state: MatchState): number {
  return endOf(state.match, progressIn(state, Infinity));
}

/**
 * When the people's games close and the result is fixed. Skipping the wait for the computers makes that earlier, but
 * gives the same result.
 */
export function closingTime(state: MatchState): number {
  return Math.min(foreseenEnd(state), state.match.skippedAt ?? Infinity);
}

/** When the match next changes with no click: at a computer's move, when an attack wears off, or at its close. */
export function nextChange(state: MatchState, now: number): number {
  const moves = state.deal?.timelines.map((timeline) => timeline?.find(({ at }) => at > now)?.at ?? Infinity);
  const inBattle = state.reports.flatMap((report) =>
    report?.combat ? [report.movesAt ?? 0, report.combat.frozenUntil, report.combat.immuneUntil] : []
  );
  return Math.min(closingTime(state), ...moves ?? [], ...inBattle.filter((at) => at > now));
}

/** Whether every person has finished, so that only computers and recordings still race. */
export function noPersonRaces({ match, reports }: MatchState, now: number): boolean {
  const isDone = (report?: Report): boolean =>
    report !== undefined &&
    (report.finishedAt !== null || report.absent === true && now >= match.startsAt + ARRIVAL_MS);
  return !match.result && peopleOf(match).every(({ index }) => isDone(reports[index]));
}
