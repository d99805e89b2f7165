import { openDays } from "../base/zones.ts";
import { GAMES, SEEDS, UPGRADE } from "../store/games.ts";
import type { Table } from "../store/table.ts";
import type { Site } from "./context.ts";

/**
 * Format 3 deals the daily puzzles differently, but a date that began anywhere before the upgrade keeps the puzzles of
 * the earlier releases. So the database notes the last such date, the first time that this release sees their data.
 */

const TO_FORMAT_3 = [3];

/** More than there are seeds. Games are in random order, so any of them show which release wrote them. */
const ROWS_SAMPLED = 50;

/** The last day that began before the upgrade, or 0 on a new site. It is noted now, if it has not been. */
export async function noteUpgrade(site: Site): Promise<number> {
  const { store, clock } = site, noted = await store.get(UPGRADE, TO_FORMAT_3);
  if (noted) return noted.lastDayBefore;

  const lastOpenDay = openDays(clock()).at(-1)!;
  const [seeds, games] = await Promise.all([formatsIn(site, SEEDS), formatsIn(site, GAMES)]);
  // Nothing is noted for a new site, since an old export may yet be imported into it.
  if (![...seeds, ...games].some((format) => format < 3)) return 0;
  // If it has already dealt a day in the new way, the old data was imported later, and changes no other day.
  const lastDayBefore = seeds.includes(3) ? 0 : lastOpenDay;
  return store.transact(UPGRADE.name, async (tx) => {
    const upgrade = await tx.get(UPGRADE, TO_FORMAT_3);
    if (!upgrade) tx.set(UPGRADE, TO_FORMAT_3, { format: 3, lastDayBefore });
    return upgrade?.lastDayBefore ?? lastDayBefore;
  });
}

/** The formats of a table's first rows, as they are stored. */
async function formatsIn({ store }: Site, table: Table<unknown>): Promise<number[]> {
  for await (const page of store.pages(table, {}, ROWS_SAMPLED)) {
    return page.map(({ value }) => Number(Object(value).format));
  }
  return [];
}
