import { type HeldResult, heldResults, storedGameOf } from "../leaderboards/held.ts";
import { findResult, type FoundResult } from "../leaderboards/hiding.ts";
import { latestSourceOf } from "../leaderboards/player_sources.ts";
import type { Site } from "../play/context.ts";
import { PLAYERS, readPlayer } from "../store/players.ts";
import type { Key } from "../store/table.ts";
import { removedReplays } from "./decisions.ts";
import { allRows, type Complaint, COMPLAINTS, readManyPlayers } from "./records.ts";
import { nameDigestOf } from "./complaints.ts";
import { playerOfTarget, type Target } from "./target.ts";

/**
 * What waits for the owner. A complaint leaves the queue once it is dealt with, but stays stored, so that an undo brings
 * it back. Nothing here holds a game's id or a player's secret.
 */

/** How many cases, and how many held results, are shown at a time. */
const QUEUE_LENGTH = 30;

export interface CaseResult {
  readonly replay: string;
  /** How many addresses complained of it. */
  readonly complaints: number;
  /** Null for a game that is on no leaderboard, such as a try at a challenge. */
  readonly entry: FoundResult | null;
}

/** One player, with all the complaints about them. */
export interface Case {
  readonly player: string;
  readonly name: string;
  readonly banned: boolean;
  readonly nameComplaints: number;
  /** Complaints about their row on a ladder or in a challenge, which names no replay. */
  readonly rowComplaints: number;
  readonly hasSource: boolean;
  readonly results: readonly CaseResult[];
}

export interface Queue {
  /** The one with the most senders first. */
  readonly cases: readonly Case[];
  /** The latest first. */
  readonly held: readonly HeldResult[];
  /** Whether more will take their place. */
  readonly moreCases: boolean;
  readonly moreHeld: boolean;
}

export async function readQueue(site: Site): Promise<Queue> {
  const [cases, held] = await Promise.all([openCases(site), undecidedHeld(site)]);
  return {
    cases: cases.slice(0, QUEUE_LENGTH),
    held: held.slice(0, QUEUE_LENGTH),
    moreCases: cases.length > QUEUE_LENGTH,
    moreHeld: held.length > QUEUE_LENGTH,
  };
}

/** For something that the owner has noticed, and nobody has complained of. */
export async function findCase(site: Site, target: Target): Promise<Case | null> {
  const entry = "replay" in target ? await findResult(site, target.replay) : null;
  const { id, name, banned = false } = await readPlayer(
    site.store,
    entry?.player ?? await playerOfTarget(site, target),
  );
  if (!id || "player" in target && (await site.store.getMany(PLAYERS, [[id]])).length === 0) return null;
  const results = "replay" in target ? [{ replay: target.replay, complaints: 0, entry }] : [];
  const hasSource = await latestSourceOf(site, id) !== undefined;
  return { player: id, name, banned, nameComplaints: 0, rowComplaints: 0, hasSource, results };
}

/** One more than the queue shows, if there are that many. Complaints under a former id join those of the present one. */
async function openCases(site: Site): Promise<Case[]> {
  const rows = await allRows(site.store, COMPLAINTS);
  const players = await readManyPlayers(site.store, rows.map(({ key }) => String(key[0])));
  const byPlayer = Map.groupBy(rows, ({ key }) => players.get(String(key[0]))!.id);
  const groups = [...byPlayer.values()].map((rows) => ({
    player: players.get(String(rows[0].key[0]))!,
    complaints: rows.flatMap(({ value }) => value.complaints),
    at: Math.max(...rows.map(({ value }) => value.at)),
  })).sort((a, b) => countSenders(b.complaints) - countSenders(a.complaints) || b.at - a.at);

  const cases: Case[] = [];
  for (const { player, complaints } of groups) {
    if (!player.id || player.banned) continue;
    const current = complaints.filter(({ about, target }) =>
      about === "result" || target === nameDigestOf(player)
    );
    const nameComplaints = countSenders(current.filter(({ about }) => about === "name"));
    const results = await openResults(site, current);
    const rowComplaints = countSenders(current.filter(({ about, replay }) => about === "result" && !replay));
    if (nameComplaints + rowComplaints === 0 && results.every(({ complaints }) => complaints === 0)) continue;
    const { id, name } = player, hasSource = await latestSourceOf(site, id) !== undefined;
    cases.push({ player: id, name, banned: false, nameComplaints, rowComplaints, hasSource, results });
    if (cases.length > QUEUE_LENGTH) break;
  }
  return cases;
}

/** The games that these complaints point at, without those that are removed or gone. */
async function openResults(site: Site, complaints: readonly Complaint[]): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const [replay, group] of Map.groupBy(complaints, ({ replay }) => replay)) {
    if (!replay || !await storedGameOf(site.store, replay)) continue;
    const entry = await findResult(site, replay);
    const senders = countSenders(group.filter(({ about }) => about === "result"));
    if (!entry?.hidden) results.push({ replay, complaints: senders, entry });
  }
  return results;
}

function countSenders(complaints: readonly Complaint[]): number {
  return new Set(complaints.flatMap(({ senders }) => senders)).size;
}

async function undecidedHeld(site: Site): Promise<HeldResult[]> {
  const removed = await removedReplays(site), undecided: HeldResult[] = [];
  let before: Key | undefined;
  do {
    const { results, next } = await heldResults(site, before);
    undecided.push(
      ...results.filter(({ approved, banned, replay }) => !approved && !banned && !removed.has(replay)),
    );
    before = next ?? undefined;
  } while (before && undecided.length <= QUEUE_LENGTH);
  return undecided;
}
