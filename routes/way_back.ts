import { getCookie } from "hono/cookie";
import { DAY_MS } from "../core/base/time.ts";
import { isTogether } from "../core/match/together/partners.ts";
import { gameOfReplay } from "../core/play/replay.ts";
import { readCode } from "../core/rooms/code.ts";
import type { Room } from "../core/rooms/records.ts";
import { isPlayNow } from "../core/rooms/room.ts";
import { roomOfMember } from "../core/rooms/visit.ts";
import { GAME_LIFETIME_MS } from "../core/store/games.ts";
import { roomUrl } from "../views/rooms/urls.ts";
import type { Context } from "./context.ts";
import { remember } from "./middleware/cookies.ts";
import { viewerOf } from "./middleware/player.ts";

/** The page that linked here. Only a plain path on this site is accepted, so that no link or redirect leads elsewhere. */
export function backOf(c: Context): string | undefined {
  return c.req.query("back")?.match(/^(?:\/[\w-]{1,64}){1,4}$/)?.[0];
}

/**
 * A link back to a room, for a race's pages and the menu. Anyone with a room's address can join, so only people with a
 * seat get one.
 */
export async function wayBackTo(c: Context, code: string | undefined): Promise<string | undefined> {
  return code && await roomOfMember(c.get("site"), code, await viewerOf(c)) ? roomUrl(code) : undefined;
}

/**
 * Between rounds a racer has no game to continue, so the browser notes the room where it last sat. Partners may come
 * days apart, so a room of Together that has no board yet is noted for as long as it is kept.
 */
export function rememberRoom(c: Context, code: string, room?: Room): void {
  const awaitsPartners = room?.round === 0 && isTogether(room.setup);
  remember(c, "room", code, { maxAge: (awaitsPartners ? GAME_LIFETIME_MS : DAY_MS) / 1000 });
}

/** A room of Play now has only one race, so there is nothing to go back for once that is over. */
export async function wayBackToLastRoom(c: Context): Promise<string | undefined> {
  const code = readCode(getCookie(c, "room") ?? "");
  const room = code && await roomOfMember(c.get("site"), code, await viewerOf(c));
  if (!room || isPlayNow(room) && room.round > 0 && !room.racing) return undefined;
  return roomUrl(room.code);
}

export async function wayBackFrom(c: Context, replay: string): Promise<string | undefined> {
  return wayBackTo(c, (await gameOfReplay(c.get("site"), replay)).game.match?.room);
}
