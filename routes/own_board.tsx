import { sceneOf } from "../core/play/scene.ts";
import { PROGRAM } from "../core/play/screens.ts";
import type { RoomState } from "../core/rooms/state.ts";
import { placeOf } from "../core/rooms/together.ts";
import type { GameRecord } from "../core/store/games.ts";
import { GamePatch } from "../views/game/patch.tsx";
import { revisionTag } from "../views/game/shell.tsx";
import type { Context } from "./context.ts";
import { eventMessage } from "./event_stream.ts";
import { gameProps } from "./game_props.tsx";
import { renderHtml } from "./middleware/render.ts";

/** How a room's stream brings its reader's own board up to date. static/js/own_board.js is the other end. */

interface BoardUpdate {
  /** The game's revision now. A page that shows an earlier one fetches its game. */
  readonly revision?: number;
  /** A patch that saves that request, for a page whose `data-shown` is `from`. */
  readonly from?: string;
  readonly html?: string;
}

/** With no revision, the page fetches its game whatever it shows. */
export function boardMessage(update: BoardUpdate = {}): string {
  return eventMessage("board", JSON.stringify(update));
}

/** Gives a function that turns each state of a room into a message about its shared board, or "" if nothing changed. */
export function followSharedBoard(c: Context, player: string | null): (state: RoomState) => Promise<string> {
  let sent: { id: string; game: GameRecord } | null = null;
  return async (state) => {
    const place = placeOf(state, player), before = sent?.id === place?.id ? sent?.game : undefined;
    // Most states differ only in the seats or the time.
    if (before && place!.game.revision <= before.revision) return "";
    const hasEnded = sent !== null && place === null;
    sent = place;
    if (!place) return hasEnded && state.latest?.match.result ? boardMessage() : "";

    const { id, game } = place, { revision } = game, now = Math.max(state.now, game.touched);
    // The reader's own click needs no patch, since its reply brings one.
    const isOwnClick = revision - 1 === before?.revision &&
      game.partners![place.index].actedAt > before.partners![place.index].actedAt;
    if (!before || isOwnClick || game.finished) return boardMessage({ revision });
    const props = await gameProps(c, { id, before, game, now }, PROGRAM), shown = sceneOf(before, now);
    const html = await renderHtml(c, <GamePatch {...props} shown={shown} />);
    return boardMessage({ revision, from: revisionTag(c.get("ui"), shown), html });
  };
}
