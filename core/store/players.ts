import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import { zoneNamed } from "../base/zones.ts";
import { shownName } from "../names/verdict.ts";
import { PlayerRatingSchema } from "./ratings.ts";
import type { Store } from "./store.ts";
import { DamagedRecord, type Table } from "./table.ts";
import type { Reader, Transaction } from "./transaction.ts";

/** As long as a browser will keep the player's cookie. Both are renewed with each new game. */
export const PLAYER_LIFETIME_MS = 400 * DAY_MS;

const Ids = v.optional(v.array(v.string()), () => []);

const TotalsSchema = v.object({
  played: Count,
  won: Count,
  /** Of the games with the mode's standard options, except practice. */
  best: Count,
  /** Where attempts are counted, they are the result of a win, and this is the best. */
  fewest: v.optional(Count),
  /** The latest results, in order. */
  recent: v.array(v.tuple([v.number(), Count])),
});
export interface Totals extends Readonly<v.InferOutput<typeof TotalsSchema>> {
  readonly recent: [at: number, result: number][];
}

const RunsSchema = v.array(v.object({ game: v.string(), moved: v.boolean() }));
export type Runs = v.InferOutput<typeof RunsSchema>;

/** The game that spent a player's first try at a daily mode on a day, and their latest game of it since, by their ids. */
const FirstTrySchema = v.object({
  mode: v.string(),
  day: Count,
  game: v.string(),
  latest: v.optional(v.string()),
});
export type FirstTry = Readonly<v.InferOutput<typeof FirstTrySchema>>;

const PlayerSchema = v.object({
  format: v.literal(2),
  name: v.string(),
  /** The name has been set under format 3, so it replaces any that their leaderboard entries hold. */
  renamed: v.optional(v.boolean()),
  /** The names that the owner has reset, which this player may not take again. */
  resetNames: v.optional(v.array(v.string())),
  /** The owner has taken them off the public pages. */
  banned: v.optional(v.boolean()),
  /** The puzzles that the player has begun. */
  played: v.array(v.string()),
  /** By variant. */
  bests: v.record(v.string(), Count),
  badges: v.record(v.string(), Count),
  /** The latest first try at each daily mode under formats 1 and 2. Nothing is added to it. */
  daily: v.record(v.string(), v.object({ day: Count, game: v.string() })),
  /** The recent first tries since then: see core/play/first_tries.ts. */
  firstTries: v.optional(v.array(FirstTrySchema), () => []),
  /** Games that a merge found not to be first tries, until they have been made practice. */
  laterTries: Ids,
  /** The days on which a daily puzzle was played to an end, as runs from a first day to a last, in order. */
  days: v.array(v.tuple([Count, Count])),
  /** The days that a change of zone cut short or jumped, in order. They neither break a streak nor add to it. */
  skipped: v.optional(v.array(Count), () => []),
  /** An IANA time zone. One that this Deno does not know, as after going back to an older Deno, reads as none. */
  zone: v.optional(v.pipe(v.string(), v.transform(zoneNamed))),
  /** By puzzle. */
  ratings: v.optional(v.record(v.string(), PlayerRatingSchema), () => ({})),
  /** By mode. */
  totals: v.optional(v.record(v.string(), TotalsSchema), () => ({})),
  /** The latest unfinished runs of levels. Absent from an earlier release's record: see core/players/runs.ts. */
  runs: v.optional(RunsSchema),
  /** When the player was last heard from, or 0 if that is not known. */
  active: v.optional(v.number(), 0),
  /** The latest UTC day on which the owner's figures counted this player. */
  countedDay: v.optional(Count),
  /** The ids of the players who were merged into this one. Their games and their history stay under those. */
  former: Ids,
  /**
   * Digests of the cookies that are signed in as this player. If absent, there is only the cookie from which their id
   * was made.
   */
  browsers: v.optional(v.array(v.string())),
  /** Digests of the device links that have not been used, and of the recovery keys. */
  links: Ids,
  recoveryKeys: Ids,
  /** They played under format 1, so part of their history has to be recovered. */
  released: v.optional(v.boolean(), false),
  /** Their bests and totals follow today's rules. If not, the backfill may still have to recount them. */
  recounted: v.optional(v.boolean()),
  /** They may have unfinished games of format 1, which are listed by their start and not by their last click. */
  unsorted: v.optional(v.boolean(), false),
});
export type Player = Readonly<v.InferOutput<typeof PlayerSchema>>;

/**
 * Points to a player. It is stored under the id of a merged player, or under the digest of another browser's cookie.
 */
const ForwardSchema = v.object({ format: v.literal(2), into: v.string() });
/** Marks an erased player. It is stored under each of their ids, so that no old cookie or game creates them again. */
const ErasedSchema = v.object({ format: v.literal(2), erasedUntil: v.number() });

const RecordSchema = v.union([PlayerSchema, ForwardSchema, ErasedSchema]);
export type PlayerRecord = Readonly<v.InferOutput<typeof RecordSchema>>;

/**
 * By public id. A player, a pointer and an erasure mark use the same key, so a commit that checks it fails if the
 * player is merged or erased meanwhile.
 */
export const PLAYERS: Table<PlayerRecord> = { name: "player", schema: RecordSchema };

/** By time and id: when the sweep next looks at a record of `PLAYERS`. */
export const PLAYERS_DUE: Table<{ format: 2 }> = {
  name: "player-due",
  schema: v.object({ format: v.literal(2) }),
};

export const NEWCOMER: Player = v.parse(PlayerSchema, {
  format: 2,
  name: "",
  played: [],
  bests: {},
  badges: {},
  daily: {},
  days: [],
  runs: [],
  recounted: true,
});

/** A player under their current id, which is null if they are erased. */
export type Identified = Player & { readonly id: string | null };

export interface Found {
  readonly id: string;
  readonly player: Player;
}

const NO_ONE: Identified = { ...NEWCOMER, id: null };

/** A record that is missing or cannot be read counts as a newcomer's, so that it never keeps anyone from playing. */
export async function readPlayer(store: Reader, id: string | null): Promise<Identified> {
  return id ? (await readPlayers(store, [id])).get(id)! : NO_ONE;
}

/** Each of these ids, with the player to whom it now leads. The name is the one to show: see `shownName`. */
export async function readPlayers(
  store: Reader,
  ids: readonly string[],
): Promise<Map<string, Identified>> {
  const players = new Map<string, Identified>(ids.map((id) => [id, { ...NEWCOMER, id }]));
  const forwards = new Map<string, string>();
  for (const { key, value } of await store.getMany(PLAYERS, [...players.keys()].map((id) => [id]))) {
    const id = String(key[0]);
    if ("into" in value) forwards.set(id, value.into);
    else players.set(id, "erasedUntil" in value ? NO_ONE : { ...value, id, name: shownName(value.name) });
  }
  if (forwards.size === 0) return players;
  const targets = await readPlayers(store, [...forwards.values()]);
  for (const [id, into] of forwards) players.set(id, targets.get(into)!);
  return players;
}

/** The name that others may see. A banned player still sees their own. */
export function publicName({ name, banned }: Player): string {
  return banned ? "" : name;
}

/** The name under a current id as it was typed, even if it may not be shown. */
export async function storedName(store: Store, id: string | null): Promise<string> {
  const [row] = await store.getMany(PLAYERS, id ? [[id]] : []);
  return row && "name" in row.value ? row.value.name : "";
}

export class DamagedPlayer extends DamagedRecord {}

/** For `catch`, in work on many players: one record that this release cannot read must not stop the rest. */
export function passOverDamagedPlayer(error: unknown): void {
  if (!(error instanceof DamagedPlayer)) throw error;
}

/** The player to whom an id leads, or null if they are erased. It costs one check, and one more for a former id. */
export async function findPlayer(tx: Transaction, id: string): Promise<Found | null> {
  const record = await tx.get(PLAYERS, [id]).catch((error) => {
    throw error instanceof DamagedRecord ? new DamagedPlayer(error.message) : error;
  }) ?? NEWCOMER;
  if ("into" in record) return findPlayer(tx, record.into);
  return "erasedUntil" in record ? null : { id, player: record };
}

/**
 * Changes a player, and gives them as they were before. A record that cannot be read is left alone, since a later
 * release may have written it.
 */
export async function updatePlayer(
  tx: Transaction,
  id: string,
  change: (player: Player) => Partial<Player>,
): Promise<Identified> {
  try {
    const found = await findPlayer(tx, id);
    if (!found) return NO_ONE;
    savePlayer(tx, found, change(found.player));
    return { ...found.player, id: found.id };
  } catch (error) {
    if (error instanceof DamagedRecord) return { ...NEWCOMER, id };
    throw error;
  }
}

export function savePlayer(tx: Transaction, { id, player }: Found, changes: Partial<Player>): void {
  tx.set(PLAYERS, [id], { ...player, ...changes });
  if (player === NEWCOMER) markDue(tx, id);
}

/** Schedules the sweep's next look at a player. With no `time`, the next sweep looks and sets the proper date. */
export function markDue(tx: Transaction, id: string, time = 0): void {
  tx.set(PLAYERS_DUE, [time, id], { format: 2 });
}

export function browsersOf({ id, player }: Found): string[] {
  return player.browsers ?? [id];
}
