import { isDeepStrictEqual } from "node:util";
import { setApproved } from "../leaderboards/held.ts";
import { setBanned, setEntryHidden } from "../leaderboards/hiding.ts";
import { playersOfSource } from "../leaderboards/sources.ts";
import type { Site } from "../play/context.ts";
import { findPlayer, type Found, passOverDamagedPlayer, savePlayer } from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { BANS, type DecisionKey, DECISIONS, type Logged } from "./records.ts";

/**
 * Carries out what the log says. A decision is logged as pending first, and everything here is safe to repeat. So
 * whatever a crash cuts short, the next sweep finishes.
 */

/** Enough players at once to share commits, and few enough that other people's clicks do not queue behind them. */
const BATCH_SIZE = 20;

/** Carries the decision out, or undoes it if it is marked as undone, and then marks it as no longer pending. */
export async function carryOut(site: Site, key: DecisionKey): Promise<void> {
  const logged = await site.store.get(DECISIONS, key);
  if (!logged) return;
  await apply(site, key, logged);
  const overtaken = await site.store.transact(key[0], async (tx) => {
    const latest = await tx.get(DECISIONS, key);
    if (latest?.undone === logged.undone) tx.set(DECISIONS, key, { ...latest, pending: false });
    return latest !== null && latest.undone !== logged.undone;
  });
  // It was undone while it was being carried out.
  if (overtaken) await carryOut(site, key);
}

function apply(site: Site, key: DecisionKey, { decision, undone, after }: Logged): Promise<unknown> {
  const [subject] = key;
  switch (decision.kind) {
    case "remove":
      return setEntryHidden(site, decision.replay, !undone);
    case "approve":
      return setApproved(site, decision.replay, !undone);
    case "resetName":
      return site.store.transact(subject, async (tx) => {
        const found = await findPlayer(tx, subject), { name, renamed } = decision;
        if (!found) return;
        const others = found.player.resetNames?.filter((other) => other !== name) ?? [];
        const resetNames = undone || !name ? others : [...others, name];
        // A name that the player has chosen since then stays.
        const keepsName = found.player.name !== (undone ? "" : name);
        const naming = undone ? { name, renamed } : { name: "", renamed: true };
        savePlayer(tx, found, { resetNames, ...!keepsName && naming });
      });
    case "ban":
      return undone ? liftBan(site, subject, key) : imposeBan(site, subject, key, { undone });
    case "unban":
      return undone ? imposeBan(site, subject, key, { undone }) : liftBan(site, subject);
    case "banSource":
      return undone ? liftSourceBan(site, key) : imposeSourceBan(site, key, after);
  }
}

/** Bans the player, unless the decision has changed from `undone` meanwhile. */
function imposeBan(
  site: Site,
  id: string,
  by: DecisionKey,
  { undone }: Pick<Logged, "undone">,
): Promise<unknown> {
  return setBanned(site, id, true, async (tx: Transaction, { id, player }: Found) => {
    const logged = await tx.get(DECISIONS, by);
    if (logged?.undone !== undone) return false;
    // Undoing a source's ban must not free those who were banned before it.
    if (!player.banned || logged.decision.kind !== "banSource") {
      tx.set(BANS, [id], { format: 3, by: [...by] });
    }
    return true;
  }).catch(passOverDamagedPlayer);
}

/** With `by`, it lifts the ban only if that decision imposed it. */
function liftBan(site: Site, id: string, by?: DecisionKey): Promise<unknown> {
  return setBanned(site, id, false, async (tx: Transaction, { id }: Found) => {
    const ban = await tx.get(BANS, [id]);
    if (by && ban && !isDeepStrictEqual(ban.by, by)) return false;
    tx.delete(BANS, [id]);
    return true;
  }).catch(passOverDamagedPlayer);
}

/** A page of players at a time. After each, the log notes how far it has got. */
async function imposeSourceBan(site: Site, key: DecisionKey, after?: string): Promise<void> {
  const { players, next } = await playersOfSource(site, key[0], after);
  await inBatches(players, (id) => imposeBan(site, id, key, { undone: false }));
  const goesOn = next && await site.store.transact(key[0], async (tx) => {
    const logged = await tx.get(DECISIONS, key);
    if (!logged || logged.undone) return false;
    tx.set(DECISIONS, key, { ...logged, after: next });
    return true;
  });
  if (goesOn) await imposeSourceBan(site, key, next);
}

/** Each lifted ban deletes its row, so a second run has only the rest to do. */
async function liftSourceBan(site: Site, key: DecisionKey): Promise<void> {
  for await (const page of site.store.readablePages(BANS)) {
    const own = page.filter(({ value }) => isDeepStrictEqual(value.by, key));
    await inBatches(own, ({ key: [id] }) => liftBan(site, String(id), key));
  }
}

async function inBatches<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let i = 0; i < items.length; i += BATCH_SIZE) {
    await Promise.all(items.slice(i, i + BATCH_SIZE).map(work));
  }
}
