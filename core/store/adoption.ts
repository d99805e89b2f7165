import * as v from "valibot";
import { digestOf } from "../base/ids.ts";
import { Count } from "../base/schemas.ts";
import { pointerTo, UNFINISHED } from "./games.ts";
import { BACKFILL } from "./history.ts";
import { NEWCOMER, type Player, PLAYERS, savePlayer } from "./players.ts";
import type { Store } from "./store.ts";
import { passOverDamaged, type Table } from "./table.ts";

/** Format 1 kept a player under their cookie. This moves them to their public id. */

const Format1Schema = v.object({
  format: v.literal(1),
  name: v.string(),
  played: v.array(v.string()),
  bests: v.record(v.string(), Count),
  levels: v.array(Count),
  daily: v.record(v.string(), v.object({ day: Count, game: v.string() })),
  streak: v.object({ lastDay: Count, days: Count }),
});
type Format1Player = v.InferOutput<typeof Format1Schema>;

export const FORMAT_1_PLAYERS: Table<Format1Player> = { name: PLAYERS.name, schema: Format1Schema };

/** Gives the public id that goes with a cookie. It is safe to repeat, and to interrupt. */
export async function adoptPlayer(store: Store, secret: string): Promise<string> {
  const id = digestOf(secret);
  const [old] = await store.getMany(FORMAT_1_PLAYERS, [[secret]]);
  if (!old) return id;

  for await (const page of store.pages(UNFINISHED, { prefix: [secret] })) {
    await store.transact(id, (tx) => {
      for (const { key } of page) {
        tx.delete(UNFINISHED, key);
        tx.set(UNFINISHED, key.with(0, id), pointerTo(String(key[2])));
      }
    });
  }
  await store.transact(id, async (tx) => {
    const player = await tx.get(FORMAT_1_PLAYERS, [secret]);
    if (!player) return;
    if (!await tx.get(PLAYERS, [id])) savePlayer(tx, { id, player: NEWCOMER }, upgraded(player));
    // Start the backfill again if it had finished. It adopts every player, so this one and their games were added
    // later, as by an import.
    if ((await store.getMany(BACKFILL, [[]]))[0]?.value.done) tx.delete(BACKFILL, []);
    tx.delete(FORMAT_1_PLAYERS, [secret]);
  }).catch(passOverDamaged);
  return id;
}

function upgraded({ name, played, bests, levels, daily, streak: { lastDay, days } }: Format1Player): Player {
  return {
    ...NEWCOMER,
    name,
    played,
    bests,
    badges: Object.fromEntries(levels.map((level) => [`level-${level}`, 1])),
    daily: Object.fromEntries(Object.entries(daily).map(([puzzle, first]) => [`${puzzle}-daily`, first])),
    days: days > 0 ? [[lastDay - days + 1, lastDay]] : [],
    recounted: false,
    released: true,
    unsorted: true,
    runs: undefined,
  };
}
