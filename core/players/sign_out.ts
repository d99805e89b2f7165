import { digestOf } from "../base/ids.ts";
import type { Site } from "../play/context.ts";
import { DEVICE_LINKS, RECOVERY_KEYS } from "../store/credentials.ts";
import { browsersOf, type Player, readPlayer } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import { changeOwnPlayer } from "./devices.ts";

/** Signing a player's other browsers out. */

/** What a sign-out would end, and how many recovery keys it would leave. */
export interface SignOutEffect {
  readonly browsers: number;
  readonly links: number;
  readonly keysEnded: number;
  readonly keysKept: number;
}

export async function signOutEffect(
  { store, clock }: Site,
  id: string,
  secret: string,
): Promise<SignOutEffect> {
  const player = await readPlayer(store, id), kept = await keysHeldBy(store, player, digestOf(secret));
  const links = await store.getMany(DEVICE_LINKS, player.links.map((link) => [link]));
  return {
    browsers: browsersOf({ id, player }).length - 1,
    links: links.filter(({ value }) => value.expires > clock()).length,
    keysEnded: player.recoveryKeys.length - kept.length,
    keysKept: kept.length,
  };
}

/**
 * Signs the other browsers out. It also cancels the open device links and the keys that only those browsers know, so
 * that they cannot come back.
 */
export function signOutOthers(site: Site, secret: string): Promise<void> {
  const browser = digestOf(secret);
  return changeOwnPlayer(site, secret, async (tx, { player }) => {
    const kept = await keysHeldBy(tx, player, browser);
    for (const key of player.recoveryKeys) if (!kept.includes(key)) tx.delete(RECOVERY_KEYS, [key]);
    return { browsers: [browser], links: [], recoveryKeys: kept };
  });
}

/** Whether this cookie's player was erased, from this browser or another. */
export async function isErased({ store }: Site, secret: string): Promise<boolean> {
  return (await readPlayer(store, digestOf(secret))).id === null;
}

/** The player's recovery keys that this browser made, or got in with. */
async function keysHeldBy(store: Pick<Store, "getMany">, player: Player, browser: string): Promise<string[]> {
  const keys = await store.getMany(RECOVERY_KEYS, player.recoveryKeys.map((key) => [key]));
  const held = keys.filter(({ value }) => value.browser === browser || value.usedBy?.includes(browser));
  return held.map(({ key }) => String(key[0]));
}
