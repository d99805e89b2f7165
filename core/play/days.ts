import { DAY_MS } from "../base/time.ts";
import { closeOfDay } from "../base/zones.ts";
import type { Format1Game, GameRecord } from "../store/games.ts";

/** What a daily puzzle's day means for one game. The game holds all that is needed, so a click reads no profile. */

/** A daily game is unranked once its day has ended, in the time zone in which it began. */
export function isOverdue({ day, dayEnds = (day + 1) * DAY_MS }: GameRecord, now: number): boolean {
  return day > 0 && now >= dayEnds;
}

/** Whether it was begun before its day ended, and so can count for the streak, however late it ends. */
export function isForStreak(game: GameRecord): boolean {
  return game.day > 0 && !isOverdue(game, game.created);
}

/**
 * Whether the game that a player's record lists as a first try is one, and is unfinished. The listed game may be
 * practice.
 */
export function isUnfinishedFirstTry(game: GameRecord | Format1Game): boolean {
  return !game.finished && (game.format === 1 || game.firstTry === true);
}

/** Until when others must not see this game's deal, because it is a daily puzzle that some of them have yet to play. */
export function secretUntil({ day, sourceDay = day }: GameRecord): number {
  return sourceDay ? closeOfDay(sourceDay) : 0;
}
