import type { Site } from "../play/context.ts";
import { ENTRIES, type LeaderboardKey } from "../store/leaderboards.ts";
import type { Key } from "../store/table.ts";
import { sourceKeysOf } from "./entries.ts";
import { boardIn, isDaily, isExpired, PAST_WEEK_LENGTH } from "./periods.ts";
import { HISTOGRAMS, PLAYER_ENTRIES, SOURCES } from "./records.ts";
import { foldHistogram } from "./histogram.ts";

/** Every step here may be cut short, repeated, or run by several instances at once. */

/** Few enough that their records, rows and sources fit one commit. */
const ENTRIES_PER_COMMIT = 40;

/** Deletes the expired days, cuts the expired weeks down to their top ten, and adds up the other histograms. */
export async function sweepLeaderboards(site: Site): Promise<void> {
  for await (const board of countedBoards(site)) {
    if (isExpired(board, site.clock())) await cutDown(site, board, isDaily(board) ? 0 : PAST_WEEK_LENGTH);
    else while (await foldHistogram(site, board));
  }
}

/** Every leaderboard and period that has entries, except the weeks that have been cut down. */
async function* countedBoards({ store }: Site): AsyncGenerator<LeaderboardKey> {
  let after: Key | undefined;
  while (true) {
    const { value: page } = await store.pages(HISTOGRAMS, { after }, 1).next();
    if (!page) return;
    const board = boardIn(page[0].key);
    yield board;
    // In a key, every number sorts after every string, so this skips the rest of that histogram.
    after = [...board, 0];
  }
}

async function cutDown({ store }: Site, board: LeaderboardKey, length: number): Promise<void> {
  const after = length > 0 ? (await store.list(ENTRIES, { prefix: board }, length)).at(-1)?.key : undefined;
  for await (const page of store.pages(ENTRIES, { prefix: board, after }, ENTRIES_PER_COMMIT)) {
    await store.transact(ENTRIES.name, async (tx) => {
      const entries = await tx.getMany(ENTRIES, page.map(({ key }) => key));
      const records = await tx.getMany(PLAYER_ENTRIES, entries.map(({ value }) => [value.player, ...board]));
      for (const { key } of page) tx.delete(ENTRIES, key);
      for (const { key, value } of records) {
        tx.delete(PLAYER_ENTRIES, key);
        for (const source of sourceKeysOf(String(key[0]), board, value)) tx.delete(SOURCES, source);
      }
    });
  }
  // The histogram goes last, so that a sweep that dies here is taken up again.
  await store.deleteAll(HISTOGRAMS, { prefix: board });
}
