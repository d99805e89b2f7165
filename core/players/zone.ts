import { dayIn, UTC } from "../base/zones.ts";
import type { Site } from "../play/context.ts";
import { ifWritable } from "../store/database.ts";
import { findPlayer, type Identified, type Player, savePlayer } from "../store/players.ts";
import { streakOn } from "./streak.ts";

/** A player's time zone, which decides their date. */

/** Enough for a flight to the east every week for a year. */
const SKIPPED_KEPT = 60;

export function todayOf({ zone = UTC }: Pick<Player, "zone">, now: number): number {
  return dayIn(zone, now);
}

/** For Settings. It throws a `DamagedPlayer` if the zone cannot be kept. */
export function saveZone({ store, clock }: Site, id: string, zone: string): Promise<void> {
  return store.transact(id, async (tx) => {
    const found = await findPlayer(tx, id), now = clock();
    if (found) savePlayer(tx, found, { ...movedTo(zone, found.player, now), active: now });
  });
}

/** Gives a player who has no zone the one that their browser offers. A visitor with no record is not given a record. */
export async function acceptOfferedZone(site: Site, player: Identified, zone: string): Promise<void> {
  const { id, active, released } = player;
  if (!id || !active && !released) return;
  await ifWritable(site.store.transact(id, async (tx) => {
    const found = await findPlayer(tx, id);
    if (found && !found.player.zone) savePlayer(tx, found, movedTo(zone, found.player, site.clock()));
  }));
}

/**
 * A change of zone that moves the date forwards ends the player's day at once, and may jump a whole one. Those days
 * are noted as skipped, so that they do not break a streak. A change back gives them back to be played.
 */
export function movedTo(
  zone: string | undefined,
  player: Player,
  now: number,
): Pick<Player, "zone" | "skipped"> {
  const from = todayOf(player, now), to = todayOf({ zone }, now);
  const passed = streakOn(player, from) > 0 ? [from, from + 1] : [];
  return { zone, skipped: uniteSkipped(player.skipped, passed).filter((day) => day < to) };
}

export function uniteSkipped(first: readonly number[], second: readonly number[]): number[] {
  return [...new Set([...first, ...second])].sort((a, b) => a - b).slice(-SKIPPED_KEPT);
}
