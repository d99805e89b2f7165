import { newPublicId } from "../base/ids.ts";
import type { Random } from "../base/random.ts";
import type { Site } from "../play/context.ts";
import type { PuzzleName } from "../puzzles.ts";
import { BROKEN_SEALS } from "../store/games.ts";
import { readPlayers } from "../store/players.ts";
import type { Rating } from "../store/ratings.ts";
import type { Transaction } from "../store/transaction.ts";
import { DEAL_RACES, pickDeal, SEATS, suitableRecordings } from "./matching.ts";
import { RECORDED_DEALS, type RecordedDeal, RECORDINGS, type StoredRecording } from "./records.ts";

/** Finding a deal and its recordings. It takes a few reads, however many are stored. */

/** How many stored deals one search looks at. */
const DEALS_SAMPLED = 100;
/** A deal is not used this close to its retirement, or its replays would open during the race. */
const LAST_USE_MS = 5 * 60_000;
/** Some recordings turn out to be of banned players, so more are looked at than there are seats. */
const RECORDINGS_TRIED = 20;

/** A deal with recordings that none of these players has had. It costs the commit one check. */
export async function findDeal(
  tx: Transaction,
  puzzle: PuzzleName,
  players: readonly string[],
  random: Random,
  now: number,
): Promise<RecordedDeal | null> {
  // Ids are random, so the deals that follow a random id are a fair sample. The list wraps round at its end.
  const from = [puzzle, newPublicId()];
  const later = await tx.list(RECORDED_DEALS, { prefix: [puzzle], after: from }, DEALS_SAMPLED);
  const earlier = later.length < DEALS_SAMPLED
    ? await tx.list(RECORDED_DEALS, { prefix: [puzzle], before: from }, DEALS_SAMPLED - later.length)
    : [];

  const isUsable = (deal: RecordedDeal): boolean => now < deal.retiresAt - LAST_USE_MS;
  const sample = [...later, ...earlier].map(({ value }) => value).filter(isUsable);
  const picked = pickDeal(sample, players, random);
  const current = picked && await tx.get(RECORDED_DEALS, [puzzle, picked.id]);
  return current && isUsable(current) ? current : null;
}

/**
 * The deal's recordings that suit these people, without those of banned or erased players. A merge can leave a player
 * with two, and only the more suitable is given.
 */
export async function recordingsFor(
  { store }: Site,
  deal: RecordedDeal,
  people: readonly Rating[],
): Promise<StoredRecording[]> {
  if (people.length >= SEATS) return [];
  const rows = await store.list(RECORDINGS, { prefix: [deal.id] }, DEAL_RACES * SEATS);
  const suitable = suitableRecordings(people, rows.map(({ value }) => value)).slice(0, RECORDINGS_TRIED);
  const players = await readPlayers(store, suitable.map(({ player }) => player));
  const ids = suitable.map(({ player }) => players.get(player)!.id);
  return suitable.filter(({ player }, index) =>
    ids[index] && ids.indexOf(ids[index]) === index && !players.get(player)!.banned
  );
}

/** Notes a race on a deal. The last race retires it, which opens its replays when that race is over. */
export function noteRaceOn(
  tx: Transaction,
  deal: RecordedDeal,
  players: readonly string[],
  endsAt: number,
): void {
  const races = deal.races + 1, retiresAt = races < DEAL_RACES ? deal.retiresAt : 0;
  tx.set(RECORDED_DEALS, [deal.puzzle, deal.id], {
    ...deal,
    races,
    retiresAt,
    players: [...deal.players, ...players],
  });
  if (retiresAt === 0) tx.set(BROKEN_SEALS, [deal.id], { format: 3, at: endsAt, keptUntil: deal.retiresAt });
}
