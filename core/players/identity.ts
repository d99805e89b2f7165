import { digestOf } from "../base/ids.ts";
import type { Site } from "../play/context.ts";
import { adoptPlayer, FORMAT_1_PLAYERS } from "../store/adoption.ts";
import { StoreUnavailable } from "../store/database.ts";
import {
  browsersOf,
  findPlayer,
  type Found,
  type Identified,
  publicName,
  readPlayer,
  readPlayers,
} from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";

/** Games, seats and tries keep the id that their player had at the time. These tell who that is now. */

/** The public id of the player whose browser holds this secret, or null if it opens nothing. */
export async function identify(site: Site, secret: string): Promise<string | null> {
  return (await playerOfSecret(site, secret))?.id ?? null;
}

/** As `identify`, with the player's record. */
export async function playerOfSecret({ store }: Site, secret: string): Promise<Identified | null> {
  const browser = await adoptPlayer(store, secret);
  const player = await readPlayer(store, browser);
  return isSignedIn(player, browser) ? player : null;
}

/** Whether a browser, given by the digest of its cookie, is signed in as this player. */
export function isSignedIn(player: Identified, browser: string): boolean {
  const { id } = player;
  return id !== null && browsersOf({ id, player }).includes(browser);
}

/**
 * As `playerOfSecret`, for a read-only page. A player of format 1 needs a write to be upgraded, so while writes fail
 * they are shown as a newcomer.
 */
export async function identifyToShow(site: Site, secret: string | null): Promise<Identified | null> {
  if (!secret) return null;
  try {
    return await playerOfSecret(site, secret);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    const [unadopted] = await site.store.getMany(FORMAT_1_PLAYERS, [[secret]]);
    if (!unadopted) throw error;
    return null;
  }
}

/** As `identify`, within a commit, which then fails if the browser is signed out meanwhile. */
export async function signedIn(tx: Transaction, secret: string): Promise<Found | null> {
  const browser = digestOf(secret), found = await findPlayer(tx, browser);
  return found && browsersOf(found).includes(browser) ? found : null;
}

/** Null for an erased player. */
export async function currentId({ store }: Site, id: string): Promise<string | null> {
  return (await readPlayer(store, id)).id;
}

/** The current id, and then the former ones. An erased player has none. */
export function idsIn({ id, former }: Identified): string[] {
  return id ? [id, ...former] : [];
}

/** As `idsIn`, for the player to whom any of their ids leads. */
export async function idsOf({ store }: Site, id: string | null): Promise<string[]> {
  return idsIn(await readPlayer(store, id));
}

/** For each id, its player's current id and the name that others may see. Erased players are left out. */
export type Names = ReadonlyMap<
  string,
  { readonly id: string; readonly name: string; readonly banned?: boolean }
>;

export async function namesOf({ store }: Site, ids: readonly string[]): Promise<Names> {
  return new Map([...await readPlayers(store, ids)].flatMap(([stored, player]) => {
    const { id, banned } = player;
    return id ? [[stored, { id, name: publicName(player), ...banned && { banned } }]] : [];
  }));
}
