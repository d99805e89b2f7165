import { randomBytes } from "node:crypto";
import { digestOf, newSecret } from "../base/ids.ts";
import { dayOf } from "../base/time.ts";
import { NotFound, type Site } from "../play/context.ts";
import { DEVICE_LINKS, RECOVERY_KEYS } from "../store/credentials.ts";
import {
  browsersOf,
  findPlayer,
  type Found,
  type Identified,
  markDue,
  type Player,
  PLAYERS,
  readPlayer,
  savePlayer,
} from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { backfill } from "./backfill.ts";
import { signedIn } from "./identity.ts";
import { LINKS_KEPT, MAX_MERGES, mergePlayers, withBrowsers } from "./merge.ts";

/** How a browser becomes a player who is already there: by a device link, or by a recovery key. */

export const LINK_MINUTES = 10;
/** Crockford's alphabet, in which no letter looks like a digit. 24 of its characters hold 120 bits. */
const KEY_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const KEY_LENGTH = 24;
export const MAX_TYPED_KEY_LENGTH = 100;

/** A link or a key that was shown, and whom it opens. */
export interface Invitation {
  readonly host: Identified & { readonly id: string };
  readonly digest: string;
  /** The game on which to land. */
  readonly game?: string;
}

export interface Browser {
  readonly secret: string;
  /** Its cookie was made for this request, so nothing can be stored under its id. */
  readonly fresh: boolean;
}

/** Gives the link's token, of which only a digest is stored. */
export async function makeDeviceLink(site: Site, secret: string, game?: string): Promise<string> {
  const token = newSecret(), digest = digestOf(token), expires = site.clock() + LINK_MINUTES * 60_000;
  await changeOwnPlayer(site, secret, (tx, { id, player }) => {
    tx.set(DEVICE_LINKS, [digest], { format: 2, player: id, expires, ...game && { game } });
    return { links: [...new Set([...player.links, digest])].slice(-LINKS_KEPT) };
  });
  return token;
}

/** Gives the key in groups of four. Any older one opens nothing from now on. */
export async function makeRecoveryKey(site: Site, secret: string): Promise<string> {
  const key = Array.from(randomBytes(KEY_LENGTH), (byte) => KEY_ALPHABET[byte % KEY_ALPHABET.length]).join(
    "",
  );
  await changeOwnPlayer(site, secret, (tx, { id, player }) => {
    for (const old of player.recoveryKeys) tx.delete(RECOVERY_KEYS, [old]);
    tx.set(RECOVERY_KEYS, [digestOf(key)], { format: 2, player: id, browser: digestOf(secret) });
    return { recoveryKeys: [digestOf(key)] };
  });
  return key.match(/.{4}/g)!.join("-");
}

/** Open device links end too, and recovery keys that were made elsewhere, or those browsers could come back. */
export function signOutOthers(site: Site, secret: string): Promise<void> {
  const browser = digestOf(secret);
  return changeOwnPlayer(site, secret, async (tx, { player }) => {
    const recoveryKeys: string[] = [];
    for (const key of player.recoveryKeys) {
      if ((await tx.peek(RECOVERY_KEYS, [key]))?.browser === browser) recoveryKeys.push(key);
      else tx.delete(RECOVERY_KEYS, [key]);
    }
    return { browsers: [browser], links: [], recoveryKeys };
  });
}

/** Null if the link is used, expired or unknown. It changes nothing. */
export async function readDeviceLink({ store, clock }: Site, token: string): Promise<Invitation | null> {
  const digest = digestOf(token), [link] = await store.getMany(DEVICE_LINKS, [[digest]]);
  if (!link || link.value.expires <= clock()) return null;
  const invitation = invitationOf(await readPlayer(store, link.value.player), digest);
  return invitation && { ...invitation, game: link.value.game };
}

/** Letter case, spaces and dashes do not matter, and neither does O for 0, or I or L for 1. */
export async function readRecoveryKey({ store }: Site, typed: string): Promise<Invitation | null> {
  const plain = typed.normalize("NFKC").toUpperCase().replace(/[\s\p{Pd}]/gu, "");
  const digest = digestOf(plain.replaceAll("O", "0").replace(/[IL]/g, "1"));
  const [key] = await store.getMany(RECOVERY_KEYS, [[digest]]);
  return key ? invitationOf(await readPlayer(store, key.value.player), digest) : null;
}

/** Makes the browser the invitation's player, and merges in its own. All of it happens, or none. */
export async function accept(
  site: Site,
  invitation: Invitation,
  { secret, fresh }: Browser,
): Promise<"joined" | "gone" | "full"> {
  const { store } = site, { digest } = invitation, browser = digestOf(secret), now = site.clock();
  // Only their recovered days lead to a released player's older daily entries.
  if (!fresh && (await readPlayer(store, browser)).released) await backfill(site);

  return store.transact(invitation.host.id, async (tx) => {
    const host = await findPlayer(tx, invitation.host.id), guest = await signedIn(tx, secret);
    if (!host || !guest) return "gone";
    const joined = guest.id === host.id;
    // An attempt that reported failure may have been applied, and have used the link up.
    if (!isOpenedBy(host.player, digest)) return joined && tx.attempt > 0 ? "joined" : "gone";

    let { player } = host;
    if (!joined && fresh) {
      tx.set(PLAYERS, [browser], { format: 2, into: host.id });
      markDue(tx, browser);
      player = { ...player, browsers: withBrowsers(host, browsersOf(guest)) };
    } else if (!joined) {
      if (player.former.length + guest.player.former.length >= MAX_MERGES) return "full";
      player = await mergePlayers(tx, host, guest, dayOf(now));
    }
    savePlayer(tx, host, { ...player, active: now, links: player.links.filter((link) => link !== digest) });
    return "joined";
  });
}

function isOpenedBy({ links, recoveryKeys }: Player, digest: string): boolean {
  return links.includes(digest) || recoveryKeys.includes(digest);
}

function invitationOf(host: Identified, digest: string): Invitation | null {
  return host.id && isOpenedBy(host, digest) ? { host: { ...host, id: host.id }, digest } : null;
}

/** `change` must be safe to repeat. */
function changeOwnPlayer(
  { store, clock }: Site,
  secret: string,
  change: (tx: Transaction, found: Found) => Partial<Player> | Promise<Partial<Player>>,
): Promise<void> {
  return store.transact(digestOf(secret), async (tx) => {
    const found = await signedIn(tx, secret);
    if (!found) throw new NotFound();
    savePlayer(tx, found, { ...await change(tx, found), active: clock() });
  });
}
