import * as v from "valibot";
import { withoutSecrets } from "../base/ids.ts";
import { Count } from "../base/schemas.ts";
import { dayOf } from "../base/time.ts";
import type { Site } from "../play/context.ts";
import { addCount, type Counts, FIGURES } from "../play/tally.ts";
import type { Table } from "../store/table.ts";

/** Storing and reading the owner's figures. */

/** Today and the 89 days before it. */
export const DAYS_KEPT = 90;
const SAVE_EVERY_MS = 10_000;

const RowSchema = v.object({
  format: v.literal(3),
  counts: v.record(v.string(), v.record(v.string(), Count)),
  /** Absent unless the database is a file. */
  databaseBytes: v.optional(Count),
});
type FiguresRow = v.InferOutput<typeof RowSchema>;

/**
 * By UTC day and instance. A row holds that instance's totals for the day, and is replaced whole. So a commit that
 * is applied twice adds nothing, and instances never write the same key.
 */
export const DAILY_FIGURES: Table<FiguresRow> = { name: "figures", schema: RowSchema };

/** One day, added up over all instances. */
export interface DayFigures {
  readonly day: number;
  readonly counts: Counts;
  /** The largest size that an instance noted. */
  databaseBytes?: number;
}

export function firstDayKept({ clock }: Site): number {
  return dayOf(clock()) - DAYS_KEPT + 1;
}

/** Stores what this instance has counted. If it fails, the next call makes up for it. */
export async function saveFigures(site: Site, databaseBytes?: number): Promise<void> {
  const { store, tally } = site, today = dayOf(site.clock());
  await tally.checkUnconfirmed();
  // A day on which nothing happens still gets the database's size.
  if (!tally.days.has(today)) {
    tally.days.set(today, {});
    tally.unsaved.add(today);
  }
  for (const day of [...tally.unsaved]) {
    const key = [day, tally.instance];
    tally.unsaved.delete(day);
    try {
      await store.transact(DAILY_FIGURES.name, async (tx) => {
        // Reading adds a check, so a commit that was given up on cannot arrive later and put back older totals.
        const saved = await tx.get(DAILY_FIGURES, key);
        const bytes = day === today ? databaseBytes : saved?.databaseBytes;
        const counts = tally.days.get(day) ?? {};
        tx.set(DAILY_FIGURES, key, { format: 3, counts, ...bytes !== undefined && { databaseBytes: bytes } });
      });
    } catch (error) {
      tally.unsaved.add(day);
      throw error;
    }
  }
}

/** Saves every few seconds. Call the result when the server has stopped, to save once more. */
export function keepSavingFigures(
  site: Site,
  databaseBytes: () => number | undefined,
  log: (line: string) => void,
): () => Promise<void> {
  let failing = false;
  async function save(): Promise<void> {
    try {
      await saveFigures(site, databaseBytes());
      failing = false;
    } catch (error) {
      if (!failing) log(withoutSecrets(`The figures could not be saved: ${error}`));
      failing = true;
    }
  }
  let saving = Promise.resolve();
  const timer = setInterval(() => saving = save(), SAVE_EVERY_MS);
  return async () => {
    clearInterval(timer);
    await Promise.all([saving, save()]);
  };
}

/** Each of the last 90 days, with today last. This instance's counts come from memory, so they show on a full disk too. */
export async function readFigures(site: Site): Promise<DayFigures[]> {
  const { store, tally } = site, first = firstDayKept(site);
  const days = Array.from({ length: DAYS_KEPT }, (_, i): DayFigures => ({ day: first + i, counts: {} }));
  for await (const page of store.readablePages(DAILY_FIGURES, { after: [first - 1] })) {
    for (const { key: [day, instance], value } of page) {
      const figures = days[Number(day) - first];
      if (!figures) continue;
      if (instance !== tally.instance) addCounts(figures.counts, value.counts);
      if (value.databaseBytes) {
        figures.databaseBytes = Math.max(figures.databaseBytes ?? 0, value.databaseBytes);
      }
    }
  }
  for (const { day, counts } of days) addCounts(counts, tally.days.get(day) ?? {});
  return days;
}

export function addCounts(sum: Counts, added: Counts): void {
  for (const figure of FIGURES) {
    for (const [label, amount] of Object.entries(added[figure] ?? {})) addCount(sum, figure, label, amount);
  }
}

export async function sweepFigures(site: Site): Promise<void> {
  const { store, tally } = site, first = firstDayKept(site);
  for (const day of tally.days.keys()) if (day < first) tally.days.delete(day);
  await store.deleteAll(DAILY_FIGURES, { before: [first] });
}
