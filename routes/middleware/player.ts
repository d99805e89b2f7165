import { getCookie } from "hono/cookie";
import { digestOf, isSecret, newSecret } from "../../core/base/ids.ts";
import type { Browser } from "../../core/players/devices.ts";
import { identifyToShow, isSignedIn, playerOfSecret } from "../../core/players/identity.ts";
import type { Identified } from "../../core/store/players.ts";
import type { Context } from "../context.ts";
import { remember } from "./cookies.ts";
import { followZone } from "./zone.ts";

/**
 * Finds the visitor's player. That takes a read of the store, so it is no middleware: routes call it when they need it.
 */

export function secretOf(c: Context): string | null {
  const secret = getCookie(c, "player");
  return secret && isSecret(secret) ? secret : null;
}

/** The public id of the visitor's player, if they have one. */
export async function playerOf(c: Context): Promise<string | null> {
  const secret = secretOf(c);
  return idOf(c, secret ? await playerOfSecret(c.get("site"), secret) : null);
}

/**
 * As `playerOf`, for a read-only page, which must also open while the store takes no writes. If the visitor is
 * `likely`, a player whom this request has read already, it takes no read.
 */
export async function viewerOf(c: Context, likely?: Identified): Promise<string | null> {
  const secret = secretOf(c), isLikely = likely && secret && isSignedIn(likely, digestOf(secret));
  return idOf(c, isLikely ? likely : await identifyToShow(c.get("site"), secret));
}

/** Once the player is known, the rest of the request uses their time zone. */
async function idOf(c: Context, player: Identified | null): Promise<string | null> {
  if (player) await followZone(c, player);
  return player?.id ?? null;
}

/** As `playerOf`, but a visitor who has none is given one now. The cookie's life starts again. */
export async function enrolPlayer(c: Context): Promise<string> {
  return (await enrolBrowser(c)).player;
}

/** As `enrolPlayer`, and also gives the cookie. One that belongs to no player, as after a sign-out, is replaced. */
export async function enrolBrowser(c: Context): Promise<Browser & { player: string }> {
  const known = await playerOf(c);
  const secret = known ? secretOf(c)! : newSecret();
  remember(c, "player", secret);
  return { secret, fresh: !known, player: known ?? digestOf(secret) };
}
