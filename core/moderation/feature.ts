import { DAY_MS } from "../base/time.ts";
import { deleteSourcesOf } from "../leaderboards/player_sources.ts";
import type { Feature, Site } from "../play/context.ts";
import { PLAYER_ERASED } from "../players/erase.ts";
import { readPlayers } from "../store/players.ts";
import type { Table } from "../store/table.ts";
import { finishPending } from "./decisions.ts";
import { BANS, COMPLAINTS, DECISIONS } from "./records.ts";

/** From the latest complaint about a player. */
export const COMPLAINT_LIFETIME_MS = 60 * DAY_MS;
/** A decision stays in force after its line has gone. */
export const LOG_LIFETIME_MS = 400 * DAY_MS;

export const moderation: Feature = {
  subscriptions: [PLAYER_ERASED.subscribe(deleteSourcesOf)],
  sweeps: [sweepModeration],
  tables: [COMPLAINTS, DECISIONS, BANS],
  playerTables: [COMPLAINTS, DECISIONS, BANS],
};

async function sweepModeration(site: Site): Promise<void> {
  const now = site.clock();
  await finishPending(site);
  await sweepTable(site, COMPLAINTS, ({ at }) => at + COMPLAINT_LIFETIME_MS < now);
  await sweepTable(site, DECISIONS, ({ at, pending }) => !pending && at + LOG_LIFETIME_MS < now);
  await sweepTable(site, BANS, () => false);
}

/** Also deletes the rows of erased players, which an import of an older backup can bring back. */
async function sweepTable<Value>(
  { store }: Site,
  table: Table<Value>,
  isExpired: (value: Value) => boolean,
): Promise<void> {
  for await (const page of store.readablePages(table)) {
    const players = await readPlayers(store, page.map(({ key }) => String(key[0])));
    const dead = page.filter(({ key, value }) => isExpired(value) || !players.get(String(key[0]))!.id);
    await store.transact(table.name, (tx) => dead.forEach(({ key }) => tx.delete(table, key)));
  }
}
