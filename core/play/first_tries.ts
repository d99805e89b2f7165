import { GAMES } from "../store/games.ts";
import type { FirstTry, Player } from "../store/players.ts";
import { passOverDamaged } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";

/** A player has one first try at each daily puzzle, which is a mode on a day. Their record notes the recent ones. */

type Tries = Pick<Player, "daily" | "firstTries">;
export type DailyPuzzle = Pick<FirstTry, "mode" | "day">;

/** A day's seed is kept for this many days after it, and so is the note of a first try. */
export const DAYS_KEPT = 32;

export function isSamePuzzle(first: DailyPuzzle, second: DailyPuzzle): boolean {
  return first.mode === second.mode && first.day === second.day;
}

/** Every first try in the player's record, also those that format 2 stored in `daily`. */
export function firstTriesOf({ daily, firstTries }: Tries): FirstTry[] {
  const older = Object.entries(daily).map(([mode, noted]) => ({ mode, ...noted }));
  return [...older.filter((old) => !firstTries.some((first) => isSamePuzzle(first, old))), ...firstTries];
}

export function firstTryAt(player: Tries, puzzle: DailyPuzzle): FirstTry | undefined {
  return firstTriesOf(player).find((first) => isSamePuzzle(first, puzzle));
}

/** Format 2 noted only each mode's latest first try, so every day before that one counts as tried too. */
export function hasTried(player: Tries, puzzle: DailyPuzzle): boolean {
  return firstTryAt(player, puzzle) !== undefined || puzzle.day <= (player.daily[puzzle.mode]?.day ?? 0);
}

/** The player's `firstTries` once they have begun this game of a puzzle. */
export function withTry(player: Tries, puzzle: DailyPuzzle, game: string): FirstTry[] {
  const first = firstTryAt(player, puzzle),
    others = player.firstTries.filter((other) => !isSamePuzzle(other, puzzle));
  return latestTries([...others, first ? { ...first, latest: game } : { ...puzzle, game }]);
}

/** A game that is gone, or cannot be read, comes last. */
export async function inOrderOfStart<Try extends { game: string }>(
  tx: Transaction,
  first: Try,
  second: Try,
): Promise<Try[]> {
  const startOf = async ({ game }: Try): Promise<number> =>
    (await tx.peek(GAMES, [game]).catch(passOverDamaged))?.created ?? Infinity;
  return await startOf(second) < await startOf(first) ? [second, first] : [first, second];
}

/** Leaves out the tries that are more than `days` older than the latest. */
export function latestTries(tries: readonly FirstTry[], days = DAYS_KEPT): FirstTry[] {
  const latest = Math.max(...tries.map(({ day }) => day));
  return tries.filter(({ day }) => day >= latest - days);
}
