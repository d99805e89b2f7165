import { browsersOf, type Found, markDue, type Player, PLAYERS, savePlayer } from "../store/players.ts";
import { uniteRatings } from "../store/ratings.ts";
import type { Transaction } from "../store/transaction.ts";
import { uniteFirstTries } from "./later_tries.ts";
import { wasReset } from "./names.ts";
import { uniteBadges } from "./progress.ts";
import { latestRuns } from "./runs.ts";
import { uniteDays } from "./streak.ts";
import { addTotals, uniteBests } from "./totals.ts";
import { movedTo, uniteSkipped } from "./zone.ts";

/** These keep a record, and the commit that merges or erases it, within the store's limits. */
export const MAX_MERGES = 100;
export const BROWSERS_KEPT = 50;
export const LINKS_KEPT = 50;

/**
 * Makes two players one, in one commit that needs no check but those of their two records. No game and no
 * summary moves: they stay under the guest's id, which from now on leads to the host. The guest's leaderboard
 * entries move after the commit, in `followPlayer`.
 */
export async function mergePlayers(
  tx: Transaction,
  host: Found,
  guest: Found,
  now: number,
): Promise<Player> {
  const tries = await uniteFirstTries(tx, host.player, guest.player);
  for (const id of [guest.id, ...guest.player.former]) {
    tx.set(PLAYERS, [id], { format: 2, into: host.id });
    markDue(tx, id);
  }

  const united = { ...unite(host, guest, now), ...tries };
  savePlayer(tx, host, united);
  return united;
}

/** Of too many browsers, the one that joined longest ago is signed out. */
export function withBrowsers(found: Found, added: readonly string[]): string[] {
  return [...new Set([...browsersOf(found), ...added])].slice(-BROWSERS_KEPT);
}

function unite(host: Found, guest: Found, now: number): Omit<Player, "firstTries" | "laterTries"> {
  const own = host.player, other = guest.player, zone = own.zone ?? other.zone;
  const latestOfFormat2 = Object.entries(other.daily).filter(([mode, { day }]) =>
    day > (own.daily[mode]?.day ?? 0)
  );
  const resetNames = [...new Set([...own.resetNames ?? [], ...other.resetNames ?? []])];
  return {
    format: 2,
    name: [own.name, other.name].find((name) => name && !wasReset(name, resetNames)) ?? "",
    ...resetNames.length > 0 && { resetNames },
    renamed: own.renamed || !own.name && other.name !== "",
    banned: own.banned || other.banned,
    played: [...new Set([...own.played, ...other.played])],
    bests: uniteBests(own.bests, other.bests),
    badges: uniteBadges(own.badges, other.badges),
    daily: { ...own.daily, ...Object.fromEntries(latestOfFormat2) },
    days: uniteDays(own.days, other.days),
    skipped: uniteSkipped(movedTo(zone, own, now).skipped, movedTo(zone, other, now).skipped),
    zone,
    ratings: uniteRatings(own.ratings, other.ratings),
    totals: addTotals(own.totals, other.totals),
    runs: own.runs && other.runs && latestRuns([...own.runs, ...other.runs]),
    active: Math.max(own.active, other.active),
    countedDay: Math.max(own.countedDay ?? 0, other.countedDay ?? 0),
    former: [...own.former, guest.id, ...other.former],
    browsers: withBrowsers(host, browsersOf(guest)),
    links: [...other.links, ...own.links].slice(-LINKS_KEPT),
    // Each merged player brings at most one key, so `MAX_MERGES` bounds this list too.
    recoveryKeys: [...other.recoveryKeys, ...own.recoveryKeys],
    released: own.released || other.released,
    recounted: own.recounted && other.recounted,
    unsorted: own.unsorted || other.unsorted,
  };
}
