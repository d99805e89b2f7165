import { dayOf, mondayOf } from "../base/time.ts";
import { LEADERBOARDS } from "../puzzles.ts";
import { GAME_LIFETIME_MS } from "../store/games.ts";
import type { LeaderboardKey } from "../store/leaderboards.ts";
import type { Key } from "../store/table.ts";

/** A period is 0 for all time, a day on a daily leaderboard, and otherwise the Monday of a week. */

/** How many entries a past week shows and keeps. */
export const PAST_WEEK_LENGTH = 10;

/** The Monday of the week, in UTC, in which a moment lies. */
export function weekOf(time: number): number {
  return mondayOf(dayOf(time));
}

export function isDaily([name]: LeaderboardKey): boolean {
  return LEADERBOARDS.some(({ leaderboard, daily }) => daily && leaderboard === name);
}

export function isWeek(board: LeaderboardKey): boolean {
  return board[1] !== 0 && !isDaily(board);
}

/** Where a result that was reached at `at` stands. `day` is that of a daily puzzle, or 0. */
export function boardsOf(leaderboard: string, day: number, at: number): LeaderboardKey[] {
  return day ? [[leaderboard, day]] : [[leaderboard, 0], [leaderboard, weekOf(at)]];
}

/**
 * Whether the sweep may delete a day, or cut a week down to its top ten. Until then every entry is kept, so that
 * the owner can still undo a flood.
 */
export function isExpired([, period]: LeaderboardKey, now: number): boolean {
  return period !== 0 && period < dayOf(now - GAME_LIFETIME_MS);
}

/** Reads a leaderboard and its period from the first two of these parts of a key. */
export function boardIn([leaderboard, period]: Key): LeaderboardKey {
  return [String(leaderboard), Number(period)];
}
