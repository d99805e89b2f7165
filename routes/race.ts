import type { MiddlewareHandler } from "hono";
import { endDueMatches } from "../core/match/sweep.ts";
import type { Played } from "../core/play/click.ts";
import { unlessGone } from "../core/play/gone.ts";
import { currentRoom } from "../core/rooms/advance.ts";
import { hear } from "../core/rooms/presence.ts";
import { ifWritable } from "../core/store/database.ts";
import { roomUrl } from "../views/rooms/urls.ts";
import type { Context, Env } from "./context.ts";

/** The work for races that routes other than the room's must do. */

/** A request for a racer's game is a sign of life from their seat. Play now has no away seats. */
export async function hearRacer(c: Context, { game: { match, player } }: Played): Promise<void> {
  if (match && !match.playNow) await hear(c.get("site"), match.room, [player]);
}

/**
 * Advances the match when a racer finishes. That may end the round or start its last 30 seconds, and the other games
 * must learn of it even if no stream is open.
 */
export async function reportFinish(c: Context, { game }: Played): Promise<void> {
  if (game.match && game.finished) await unlessGone(currentRoom(c.get("site"), game.match.room));
}

/** The room's page, if a plain form was posted from there. Without the script, a click leads back to it. */
export function roomLeft(c: Context, { game: { match } }: Played): string | undefined {
  const from = URL.parse(c.req.header("referer") ?? "")?.pathname.toLowerCase();
  return match && from === roomUrl(match.room).toLowerCase() ? roomUrl(match.room) : undefined;
}

/** Ends overdue matches before a history is shown. A race that nobody watched to its end has no places until then. */
export const endUnwatchedMatches: MiddlewareHandler<Env> = async (c, next) => {
  await ifWritable(endDueMatches(c.get("site")));
  await next();
};
