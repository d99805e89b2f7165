import { isDeepStrictEqual } from "node:util";
import { findResult } from "../leaderboards/hiding.ts";
import { latestSourceOf } from "../leaderboards/player_sources.ts";
import { allPlayersOfSource } from "../leaderboards/sources.ts";
import type { Site } from "../play/context.ts";
import { backfill } from "../players/backfill.ts";
import { findPlayer, type Player, PLAYERS } from "../store/players.ts";
import { carryOut } from "./effects.ts";
import {
  allRows,
  BANS,
  type Decision,
  type DecisionKey,
  decisionKeyOf,
  DECISIONS,
  readManyPlayers,
} from "./records.ts";
import { playerOfTarget, type Target } from "./target.ts";

/**
 * What the owner can do, from the owner's page or the admin command. Each gives the key of its line in the log, or
 * null if things were that way already. So a second press does nothing.
 */

const NAMES_SHOWN = 12;

/** The target is not something that this decision can be about. */
export class NotApplicable extends Error {
  constructor(readonly missing: "player" | "entry" | "held" | "source" | "decision") {
    super(`No such ${missing}`);
  }
}

export async function ban(site: Site, target: Target): Promise<DecisionKey | null> {
  const { id, banned } = await storedPlayer(site, target);
  // If only their source's ban covers the player, ban them individually too, so that undoing the source's leaves them banned.
  const by = (await site.store.get(BANS, [id]))?.by;
  return banned && by?.[0] === id ? null : decide(site, id, { kind: "ban" });
}

export async function unban(site: Site, target: Target): Promise<DecisionKey | null> {
  const { id, banned } = await storedPlayer(site, target);
  return banned ? decide(site, id, { kind: "unban" }) : null;
}

export async function resetName(site: Site, target: Target): Promise<DecisionKey | null> {
  const { id, name, renamed = false } = await storedPlayer(site, target);
  // Until a player renames themselves, an entry of an earlier release may have a name of its own.
  return name || !renamed ? decide(site, id, { kind: "resetName", name, renamed }) : null;
}

/** Takes an entry off its leaderboards, or a held result out of the queue. */
export async function removeResult(site: Site, replay: string): Promise<DecisionKey | null> {
  const result = await findResult(site, replay);
  if (!result) throw new NotApplicable("entry");
  const done = result.hidden || result.held && (await removedReplays(site)).has(replay);
  return done ? null : decide(site, result.player, { kind: "remove", replay });
}

export async function approve(site: Site, replay: string): Promise<DecisionKey | null> {
  const result = await findResult(site, replay);
  if (!result) throw new NotApplicable("held");
  return result.held ? decide(site, result.player, { kind: "approve", replay }) : null;
}

export interface SourceReach {
  readonly source: string;
  /** How many players a ban would hit, and the names of a few. */
  readonly players: number;
  readonly names: readonly string[];
  readonly alreadyBanned: number;
}

/** Whom a ban of this target's source would hit. */
export async function reachOfSource(site: Site, target: Target): Promise<SourceReach> {
  const source = await sourceOfTarget(site, target);
  const all = await readManyPlayers(site.store, await allPlayersOfSource(site, source));
  const names = [...all.values()].flatMap(({ name, banned }) => banned ? [] : [name]);
  return {
    source,
    players: names.length,
    names: names.slice(0, NAMES_SHOWN),
    alreadyBanned: all.size - names.length,
  };
}

/** If a ban of this source was cut short, it finishes that one first. */
export async function banSource(site: Site, target: Target): Promise<DecisionKey | null> {
  const resumed = await finishPending(site, await sourceOfTarget(site, target));
  const { source, players } = await reachOfSource(site, target);
  return players > 0 ? decide(site, source, { kind: "banSource", players }) : resumed.at(-1) ?? null;
}

/** Undoes every ban of this target's source, and gives their keys. */
export async function unbanSource(site: Site, target: Target): Promise<DecisionKey[]> {
  const rows = await allRows(site.store, DECISIONS, await sourceOfTarget(site, target));
  const keys = rows.filter(({ value }) => !value.undone || value.pending).map(decisionKeyOf);
  for (const key of keys) await undo(site, key);
  return keys;
}

/** The log has no such decision once its player has erased themselves. */
export async function undo(site: Site, key: DecisionKey): Promise<void> {
  const logged = await site.store.transact(key[0], async (tx) => {
    const logged = await tx.get(DECISIONS, key);
    if (logged && !logged.undone) tx.set(DECISIONS, key, { ...logged, undone: true, pending: true });
    return logged;
  });
  if (!logged) throw new NotApplicable("decision");
  if (!logged.undone || logged.pending) await carryOut(site, key);
}

/** Finishes the decisions that were cut short, about one subject or about all, and gives their keys. */
export async function finishPending(site: Site, subject?: string): Promise<DecisionKey[]> {
  const rows = await allRows(site.store, DECISIONS, subject);
  const keys = rows.filter(({ value }) => value.pending).map(decisionKeyOf);
  for (const key of keys) await carryOut(site, key);
  return keys;
}

export async function removedReplays({ store }: Site): Promise<Set<string>> {
  const rows = await allRows(store, DECISIONS);
  return new Set(
    rows.flatMap(({ value: { decision, undone } }) =>
      decision.kind === "remove" && !undone ? [decision.replay] : []
    ),
  );
}

/** Logs the decision, and then carries it out. */
async function decide(site: Site, subject: string, decision: Decision): Promise<DecisionKey> {
  const { store } = site, at = site.clock();
  const key = await store.transact(subject, async (tx): Promise<DecisionKey> => {
    // This check keeps a line from being added for a player who is erasing themselves at this moment.
    if (decision.kind !== "banSource" && !await findPlayer(tx, subject)) throw new NotApplicable("player");
    const [last] = await tx.list(DECISIONS, { prefix: [subject], reverse: true }, 1);
    // A second press that overtakes the first, or a commit that was applied but reported failure.
    const { pending, undone, decision: latest } = last?.value ?? {};
    if (pending && !undone && isDeepStrictEqual(latest, decision)) return decisionKeyOf(last);
    let serial = last ? decisionKeyOf(last)[1] + 1 : 1;
    while (await tx.get(DECISIONS, [subject, serial])) serial++;
    tx.set(DECISIONS, [subject, serial], { format: 3, at, decision, undone: false, pending: true });
    return [subject, serial];
  });
  await carryOut(site, key);
  return key;
}

/** The player's record as it is stored, with a name that may be one that is not shown. */
async function storedPlayer(site: Site, target: Target): Promise<Player & { id: string }> {
  const id = await playerOfTarget(site, target) ??
    ("replay" in target ? (await findResult(site, target.replay))?.player : null);
  // A player of format 1 has no record under their id until the backfill reaches them.
  if (id && !await site.store.get(PLAYERS, [id])) await backfill(site);
  const record = id ? await site.store.get(PLAYERS, [id]) : null;
  if (!id || !record || !("name" in record)) throw new NotApplicable("player");
  return { ...record, id };
}

/** A result has a source of its own. A player, or a game that is on no leaderboard, stands for the player's latest. */
async function sourceOfTarget(site: Site, target: Target): Promise<string> {
  const result = "replay" in target ? await findResult(site, target.replay) : null;
  const player = result?.player ?? await playerOfTarget(site, target);
  if (!player) throw new NotApplicable("replay" in target ? "entry" : "player");
  const source = result ? result.source : await latestSourceOf(site, player);
  if (!source) throw new NotApplicable("source");
  return source;
}
