import { createHmac, randomBytes } from "node:crypto";
import { digestOf, newSecret } from "../base/ids.ts";
import { asLatinCapitals } from "../base/latin.ts";
import { adoptAllEntries } from "../leaderboards/backfill.ts";
import { followPlayer } from "../leaderboards/upkeep.ts";
import { NotFound, type Site } from "../play/context.ts";
import { DEVICE_LINKS, type DeviceLink, RECOVERY_KEYS } from "../store/credentials.ts";
import { ifWritable } from "../store/database.ts";
import {
  browsersOf,
  findPlayer,
  type Found,
  type Identified,
  markDue,
  NEWCOMER,
  type Player,
  PLAYERS,
  readPlayer,
  savePlayer,
} from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { currentId, identify, signedIn } from "./identity.ts";
import { demoteLaterTries } from "./later_tries.ts";
import { BROWSERS_KEPT, LINKS_KEPT, MAX_MERGES, mergePlayers, withBrowsers } from "./merge.ts";

/** Signing a browser in as an existing player, by a device link or a recovery key. */

export const LINK_MINUTES = 10;
/** Crockford's alphabet, in which no letter looks like a digit. 24 of its characters hold 120 bits. */
const KEY_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const KEY_LENGTH = 24;
const FORMS_KEPT = 10;
export const MAX_TYPED_KEY_LENGTH = 100;

/** A valid device link or recovery key, and the player whom it signs in. */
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

/**
 * Makes a recovery key, in groups of four characters, and cancels the older ones. Null if this `form` has made a key
 * before.
 */
export async function makeRecoveryKey(site: Site, secret: string, form?: string): Promise<string | null> {
  const key = Array.from(randomBytes(KEY_LENGTH), (byte) => KEY_ALPHABET[byte % KEY_ALPHABET.length]).join(
    "",
  );
  const digest = digestOf(key);
  let repeated = false;
  await changeOwnPlayer(site, secret, async (tx, { id, player }) => {
    const older = await Promise.all(player.recoveryKeys.map((old) => tx.peek(RECOVERY_KEYS, [old])));
    const sent = older.flatMap((old) => old?.forms ?? []);
    // An attempt that reported failure may have been applied.
    repeated = form !== undefined && sent.includes(form) && !player.recoveryKeys.includes(digest);
    if (repeated) return {};
    const forms = form ? [...sent, form].slice(-FORMS_KEPT) : undefined;
    for (const old of player.recoveryKeys) tx.delete(RECOVERY_KEYS, [old]);
    tx.set(RECOVERY_KEYS, [digest], {
      format: 2,
      player: id,
      browser: digestOf(secret),
      ...forms && { forms },
    });
    return { recoveryKeys: [digest] };
  });
  return repeated ? null : key.match(/.{4}/g)!.join("-");
}

/** Null if the link is used, expired or unknown. It changes nothing. */
export async function readDeviceLink({ store, clock }: Site, token: string): Promise<Invitation | null> {
  const digest = digestOf(token), [link] = await store.getMany(DEVICE_LINKS, [[digest]]);
  if (!link || link.value.expires <= clock()) return null;
  const invitation = invitationOf(await readPlayer(store, link.value.player), digest);
  return invitation && { ...invitation, game: link.value.game };
}

/** True also of a link that is used or expired, until the sweep deletes it. */
export async function isDeviceLink({ store }: Site, token: string): Promise<boolean> {
  return (await store.getMany(DEVICE_LINKS, [[digestOf(token)]])).length > 0;
}

/**
 * Derives a newcomer's cookie from the link and their form's id. So two taps on the button get the same cookie,
 * whichever is answered first.
 */
export function newcomerAt(token: string, form = newSecret()): Browser {
  const secret = createHmac("sha256", token).update(form).digest().subarray(0, 16).toString("base64url");
  return { secret, fresh: true };
}

/**
 * Recognises a repeated post. Gives the link if this browser has used it, is still signed in as its player, and the
 * link has not expired.
 */
export async function linkUsedBy(site: Site, token: string, secret: string): Promise<DeviceLink | null> {
  const [row] = await site.store.getMany(DEVICE_LINKS, [[digestOf(token)]]), link = row?.value;
  if (link?.usedBy !== digestOf(secret) || link.expires <= site.clock()) return null;
  const player = await identify(site, secret);
  return player && player === await currentId(site, link.player) ? link : null;
}

/** Letter case, spaces and dashes do not matter, and neither does O for 0, or I or L for 1. */
export async function readRecoveryKey({ store }: Site, typed: string): Promise<Invitation | null> {
  const plain = asLatinCapitals(typed.normalize("NFKC")).replace(/[\s\p{Pd}]/gu, "");
  const digest = digestOf(plain.replaceAll("O", "0").replace(/[IL]/g, "1"));
  const [key] = await store.getMany(RECOVERY_KEYS, [[digest]]);
  return key ? invitationOf(await readPlayer(store, key.value.player), digest) : null;
}

/** Signs the browser in as the invitation's player, and merges its own player into that one, in one commit. */
export async function accept(
  site: Site,
  invitation: Invitation,
  { secret, fresh }: Browser,
): Promise<"joined" | "gone" | "full" | "banned"> {
  const { store } = site, { digest } = invitation, browser = digestOf(secret), now = site.clock();
  const guestId = fresh ? null : await currentId(site, browser);
  if (guestId) await adoptAllEntries(site);

  const outcome = await store.transact(invitation.host.id, async (tx) => {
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
      // Banned players cannot merge. A browser with no record brings nothing to merge, so it may still sign in as one.
      if (guest.player.banned || player.banned && guest.player !== NEWCOMER) return "banned";
      if (player.former.length + guest.player.former.length >= MAX_MERGES) return "full";
      player = await mergePlayers(tx, host, guest, now);
    }
    const used = await tx.peek(DEVICE_LINKS, [digest]);
    if (used) tx.set(DEVICE_LINKS, [digest], { ...used, usedBy: browser });
    const key = await tx.peek(RECOVERY_KEYS, [digest]);
    if (key) {
      const usedBy = [...new Set([...key.usedBy ?? [], browser])].slice(-BROWSERS_KEPT);
      tx.set(RECOVERY_KEYS, [digest], { ...key, usedBy });
    }
    savePlayer(tx, host, { ...player, active: now, links: player.links.filter((link) => link !== digest) });
    return "joined";
  });
  if (guestId) await ifWritable(followPlayer(site, guestId));
  await ifWritable(demoteLaterTries(site, invitation.host.id));
  return outcome;
}

function isOpenedBy({ links, recoveryKeys }: Player, digest: string): boolean {
  return links.includes(digest) || recoveryKeys.includes(digest);
}

function invitationOf(host: Identified, digest: string): Invitation | null {
  return host.id && isOpenedBy(host, digest) ? { host: { ...host, id: host.id }, digest } : null;
}

/** Changes the player whom this cookie opens. `change` must be safe to repeat. */
export function changeOwnPlayer(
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
