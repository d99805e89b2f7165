import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import type { Store } from "./store.ts";
import { DamagedRecord, type Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/** As long as a browser will keep the player's cookie. Both are renewed with each new game. */
export const PLAYER_LIFETIME_MS = 400 * DAY_MS;

const PlayerSchema = v.object({
  format: v.literal(2),
  name: v.string(),
  /** The puzzles that the player has begun. */
  played: v.array(v.string()),
  /** By variant. */
  bests: v.record(v.string(), Count),
  badges: v.record(v.string(), Count),
  /** The latest first try at each daily mode, by its id. */
  daily: v.record(v.string(), v.object({ day: Count, game: v.string() })),
  /** The days on which a daily puzzle was played to an end, as runs from a first day to a last, in order. */
  days: v.array(v.tuple([Count, Count])),
});
export type Player = Readonly<v.InferOutput<typeof PlayerSchema>>;

/** By public id. */
export const PLAYERS: Table<Player> = {
  name: "player",
  schema: PlayerSchema,
  lifetimeMs: PLAYER_LIFETIME_MS,
};

export const NEWCOMER: Player = {
  format: 2,
  name: "",
  played: [],
  bests: {},
  badges: {},
  daily: {},
  days: [],
};

/** A record that is missing or cannot be read counts as a newcomer's, so that it never keeps anyone from playing. */
export async function readPlayer(store: Store, id: string | null): Promise<Player> {
  const [row] = id ? await store.getMany(PLAYERS, [[id]]) : [];
  return row?.value ?? NEWCOMER;
}

/** Gives the player as they were before. A record that cannot be read may be a later release's, and is left alone. */
export async function updatePlayer(
  tx: Transaction,
  id: string,
  change: (player: Player) => Partial<Player>,
): Promise<Player> {
  try {
    const player = await tx.get(PLAYERS, [id]) ?? NEWCOMER;
    tx.set(PLAYERS, [id], { ...player, ...change(player) });
    return player;
  } catch (error) {
    if (error instanceof DamagedRecord) return NEWCOMER;
    throw error;
  }
}
