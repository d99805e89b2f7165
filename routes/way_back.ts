import { getCookie } from "hono/cookie";
import { DAY_MS } from "../core/base/time.ts";
import { gameOfReplay } from "../core/play/replay.ts";
import { readCode } from "../core/rooms/code.ts";
import { isPlayNow } from "../core/rooms/room.ts";
import { roomOfMember } from "../core/rooms/visit.ts";
import { roomUrl } from "../views/rooms/urls.ts";
import type { Context } from "./context.ts";
import { remember } from "./middleware/cookies.ts";
import { viewerOf } from "./middleware/player.ts";

/**
 * Links back to a room, for a race's pages and the menu. Anyone with a room's address can join, so only people with a
 * seat get one.
 */

export async function wayBackTo(c: Context, code: string | undefined): Promise<string | undefined> {
  return code && await roomOfMember(c.get("site"), code, await viewerOf(c)) ? roomUrl(code) : undefined;
}

/** Between rounds a racer has no game to continue, so the browser notes the room where it last sat. */
export function rememberRoom(c: Context, code: string): void {
  remember(c, "room", code, { maxAge: DAY_MS / 1000 });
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
