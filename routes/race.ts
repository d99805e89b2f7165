import type { Played } from "../core/play/click.ts";
import { unlessGone } from "../core/rooms/lanes.ts";
import { loadRoom } from "../core/rooms/state.ts";
import { roomUrl } from "../views/rooms/urls.ts";
import type { Context } from "./context.ts";

/** What a click in a racer's game means for its room. */

/** A finish may end the round or start its last 30 seconds, and the other games must know though no one watches. */
export async function reportFinish(c: Context, { game }: Played): Promise<void> {
  if (game.race && game.finished) await unlessGone(loadRoom(c.get("site"), game.race.room));
}

/** The room's page, if a plain form was posted from there. Without the script, a click leads back to it. */
export function roomLeft(c: Context, { game: { race } }: Played): string | undefined {
  const from = URL.parse(c.req.header("referer") ?? "")?.pathname.toLowerCase();
  return race && from === roomUrl(race.room).toLowerCase() ? roomUrl(race.room) : undefined;
}
