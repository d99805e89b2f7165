import { DAY_MS } from "../base/time.ts";
import type { Site } from "../play/context.ts";
import { PUZZLE_NAMES, type PuzzleName } from "../puzzles.ts";
import { type Identified, readPlayers } from "../store/players.ts";
import type { PlayerRating } from "../store/ratings.ts";
import type { Key, Row } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { LADDER } from "./records.ts";

/** Each puzzle's players by rating. A row is only an index: the player's own record says whether it still holds. */

export const LADDER_DAYS = 30;
const LADDER_LENGTH = 100;

export interface Rung {
  /** The player's public id. */
  readonly player: string;
  readonly name: string;
  readonly points: number;
  readonly races: number;
}

/** The value of `board` that asks for a puzzle's ladder. */
export function ladderName(puzzle: PuzzleName): string {
  return `${puzzle}-rated`;
}

export function listOnLadder(
  tx: Transaction,
  puzzle: PuzzleName,
  before: PlayerRating | undefined,
  rating: PlayerRating | undefined,
): void {
  if (before) tx.delete(LADDER, keyOf(puzzle, before));
  if (rating) tx.set(LADDER, keyOf(puzzle, rating), { format: 3 });
}

/** The best first, of those who raced in the last 30 days and are not banned. */
export async function ladderOf(site: Site, puzzle: PuzzleName): Promise<Rung[]> {
  const rungs: Rung[] = [];
  for await (const page of site.store.pages(LADDER, { prefix: [puzzle] }, LADDER_LENGTH + 20)) {
    for (const player of await playersOn(site, page)) {
      if (!player || player.banned) continue;
      const { points, races } = player.ratings[puzzle];
      if (rungs.push({ player: player.id!, name: player.name, points, races }) === LADDER_LENGTH) {
        return rungs;
      }
    }
  }
  return rungs;
}

/** Deletes the rows that no longer hold: after 30 days, an erasure, or a merge that kept the other rating. */
export async function sweepLadders(site: Site): Promise<void> {
  for (const puzzle of PUZZLE_NAMES) {
    for await (const page of site.store.pages(LADDER, { prefix: [puzzle] })) {
      const players = await playersOn(site, page);
      for (const row of page.filter((_, index) => !players[index])) {
        await site.store.transact(LADDER.name, async (tx) => {
          // The player may have raced since, and come back to the same points.
          const current = await tx.get(LADDER, row.key);
          if (current && !(await playersOn(site, [row]))[0]) tx.delete(LADDER, row.key);
        });
      }
    }
  }
}

/** For each row its player, or null if the row no longer holds. */
async function playersOn(
  { store, clock }: Site,
  rows: readonly Row<unknown>[],
): Promise<(Identified | null)[]> {
  const players = await readPlayers(store, rows.map(({ key }) => String(key[2])));
  return rows.map(({ key }) => {
    const player = players.get(String(key[2]))!, rating = player.ratings[key[0]];
    const holds = rating && keyOf(String(key[0]), rating).join() === key.join() &&
      lastRaceOf(rating) > clock() - LADDER_DAYS * DAY_MS;
    return holds ? player : null;
  });
}

/** `0 - points` is never -0, which KV would sort apart from 0. */
function keyOf(puzzle: string, { points, listedAs }: PlayerRating): Key {
  return [puzzle, 0 - points, listedAs];
}

function lastRaceOf({ recent }: PlayerRating): number {
  return recent.at(-1)![0];
}
