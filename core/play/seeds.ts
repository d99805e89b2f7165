import { newSecret } from "../base/ids.ts";
import { Refusal } from "../base/refusal.ts";
import { dayOf } from "../base/time.ts";
import { openDays } from "../base/zones.ts";
import { SEEDS } from "../store/games.ts";
import type { Site } from "./context.ts";
import { DAYS_KEPT } from "./first_tries.ts";

/** Each day has one secret seed, from which its daily puzzles are dealt in every time zone. */

/** Whoever asks first while the day is open sets its seed, for every instance. Throws a `Refusal` if it has none. */
export function seedOfDay({ store, clock }: Site, day: number): Promise<string> {
  const now = clock();
  return store.transact(`seed ${day}`, async (tx) => {
    const stored = day >= oldestDayKept(now) && await tx.get(SEEDS, [day]);
    if (stored) return stored.seed;
    if (!openDays(now).includes(day)) throw new Refusal("day", { cause: "pastDay" });
    const seed = newSecret();
    tx.set(SEEDS, [day], { format: 1, seed });
    return seed;
  });
}

export function sweepSeeds({ store, clock }: Site): Promise<void> {
  return store.deleteAll(SEEDS, { before: [oldestDayKept(clock())] });
}

function oldestDayKept(now: number): number {
  return dayOf(now) - DAYS_KEPT;
}
