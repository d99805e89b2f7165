import { createHmac } from "node:crypto";
import { newSecret } from "../base/ids.ts";
import { dayOf } from "../base/time.ts";
import type { Site } from "../play/context.ts";
import { readPlayers } from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { SOURCE_KEYS, SOURCES } from "./records.ts";

/** A source stands for one address on one day. Once that day's key is deleted, nobody can tell which address. */

const KEY_DAYS = 2;
const ROWS_PER_PAGE = 200;
/** Sorts after everything that follows a player's id in a key of `SOURCES`. */
const PAST_THE_PLAYER = "~";

export interface SourcePage {
  /** Current ids, without erased players. A page may be empty and still have a next one. */
  readonly players: readonly string[];
  /** Pass it as `after` to get the next page. Null on the last. */
  readonly next: string | null;
}

export async function sourceOf(tx: Transaction, address: string, now: number): Promise<string> {
  const day = dayOf(now);
  // Only the day's first result pays a check for the key.
  let key = await tx.peek(SOURCE_KEYS, [day]) ?? await tx.get(SOURCE_KEYS, [day]);
  if (!key) tx.set(SOURCE_KEYS, [day], key = { format: 3, secret: newSecret() });
  return createHmac("sha256", key.secret).update(address).digest("base64url").slice(0, 16);
}

/** The players who have a result, a race or a challenge from this source. Banning them does not change the pages. */
export async function playersOfSource({ store }: Site, source: string, after?: string): Promise<SourcePage> {
  const range = { prefix: [source], after: after ? [source, after, PAST_THE_PLAYER] : undefined };
  const stored = (await store.list(SOURCES, range, ROWS_PER_PAGE)).map(({ key }) => String(key[1]));
  const players = [...(await readPlayers(store, stored)).values()].flatMap(({ id }) => id ?? []);
  return { players: [...new Set(players)], next: stored.length === ROWS_PER_PAGE ? stored.at(-1)! : null };
}

export async function allPlayersOfSource(site: Site, source: string): Promise<string[]> {
  const players = new Set<string>();
  let after: string | undefined;
  do {
    const page = await playersOfSource(site, source, after);
    for (const id of page.players) players.add(id);
    after = page.next ?? undefined;
  } while (after);
  return [...players];
}

export function sweepSourceKeys({ store, clock }: Site): Promise<void> {
  return store.deleteAll(SOURCE_KEYS, { before: [dayOf(clock()) - KEY_DAYS + 1] });
}
