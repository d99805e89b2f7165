import { gameOfReplay } from "../core/play/replay.ts";
import { isSeated } from "../core/rooms/visit.ts";
import { roomUrl } from "../views/rooms/urls.ts";
import type { Context } from "./context.ts";
import { viewerOf } from "./middleware/player.ts";

/** A race's pages lead back to its room. A room's address admits anyone, so only those with a seat are given it. */

export async function wayBackTo(c: Context, code: string | undefined): Promise<string | undefined> {
  return code && await isSeated(c.get("site"), code, await viewerOf(c)) ? roomUrl(code) : undefined;
}

export async function wayBackFrom(c: Context, replay: string): Promise<string | undefined> {
  return wayBackTo(c, (await gameOfReplay(c.get("site"), replay)).game.race?.room);
}
