import { newSecret } from "../base/ids.ts";
import { Refusal } from "../base/refusal.ts";
import { dayOf } from "../base/time.ts";
import { openDays } from "../base/zones.ts";
import { SEEDS } from "../store/games.ts";
import type { Site } from "./context.ts";
import { DAYS_KEPT } from "./first_tries.ts";
import { noteUpgrade } from "./upgrade.ts";

/** Each day has one secret seed, from which its daily puzzles are dealt in every time zone. */

export interface DaySeed {
  readonly seed: string;
  /** Whether the day began before the upgrade to format 3. */
  readonly beforeUpgrade: boolean;
}

/** Whoever asks first sets a day's seed, for every instance. Throws a `Refusal` if the day is too old, or has not begun. */
export async function seedOfDay(site: Site, day: number): Promise<DaySeed> {
  const { store } = site, now = site.clock();
  if (day < oldestDayKept(now) || day > openDays(now).at(-1)!) throw new Refusal("day", { cause: "pastDay" });
  const known = await store.get(SEEDS, [day]);
  if (known?.format === 3) return { seed: known.seed, beforeUpgrade: false };

  const lastDayBefore = await noteUpgrade(site);
  const { format, seed } = known ?? await store.transact(`seed ${day}`, async (tx) => {
    const stored = await tx.get(SEEDS, [day]);
    if (stored) return stored;
    const fresh = { format: day <= lastDayBefore ? 1 : 3, seed: newSecret() } as const;
    tx.set(SEEDS, [day], fresh);
    return fresh;
  });
  return { seed, beforeUpgrade: format === 1 };
}

/** Those of these days for which `seedOfDay` would give `beforeUpgrade`. It sets no seed. */
export async function daysBeforeUpgrade(site: Site, days: readonly number[]): Promise<number[]> {
  const [lastDayBefore, seeds] = await Promise.all([
    noteUpgrade(site),
    site.store.getMany(SEEDS, days.map((day) => [day])),
  ]);
  const formats = new Map(seeds.map(({ key, value }) => [key[0], value.format]));
  return days.filter((day) => formats.has(day) ? formats.get(day) === 1 : day <= lastDayBefore);
}

export function sweepSeeds({ store, clock }: Site): Promise<void> {
  return store.deleteAll(SEEDS, { before: [oldestDayKept(clock())] });
}

function oldestDayKept(now: number): number {
  return dayOf(now) - DAYS_KEPT;
}
