import { Hono } from "hono";
import { cursorText, readCursor } from "../core/players/cursor.ts";
import { discardGame, restorableGame, restoreGame } from "../core/players/discard.ts";
import { unfinishedGames } from "../core/players/unfinished.ts";
import { publicSetupOf } from "../core/play/scene.ts";
import { type Discarded, offeringUndo, UnfinishedPage } from "../views/pages/unfinished.tsx";
import type { Context, Env } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { playerOf, viewerOf } from "./middleware/player.ts";
import { answerSignedOut } from "./middleware/signed_out.tsx";
import { fieldsOf, formAs, queryAs } from "./validators.ts";

const LIST_PATH = /^\/me\/games(\?before=[\w.-]{1,40})?$/;

/** The form of a row: its game, and the page that it is on. */
const rowForm = formAs((form) => {
  const fields = fieldsOf(form), back = fields.get("back") ?? "";
  return { id: fields.get("id") ?? "", back: LIST_PATH.test(back) ? back : "/" };
});

/** The list of games to continue. */
export const unfinishedRoutes = new Hono<Env>()
  .get("/me/games", queryAs((query) => ({ from: readCursor(query) })), async (c) => {
    const { from } = c.req.valid("query"), player = await viewerOf(c);
    const games = await unfinishedGames(c.get("site"), player, from),
      discarded = await justDiscarded(c, player);
    if (from && games.length === 0) return c.redirect(offeringUndo("/me/games", discarded?.id), 303);
    const here = from && `/me/games?before=${cursorText(from)}`;
    return c.render(<UnfinishedPage games={games} discarded={discarded} here={here} />);
  })
  .post("/me/discard", rowForm, async (c) => {
    const { id, back } = c.req.valid("form"), player = await playerOf(c);
    if (!player) return answerSignedOut(c);
    if (!await discardGame(c.get("site"), player, id)) {
      return sendError(c, 400, c.get("ui").t.me.unfinished.racing);
    }
    return c.redirect(offeringUndo(back, id), 303);
  })
  .post("/me/restore", rowForm, async (c) => {
    const { id, back } = c.req.valid("form"), player = await playerOf(c);
    if (!player) return answerSignedOut(c);
    await restoreGame(c.get("site"), player, id);
    return c.redirect(back, 303);
  });

/** The game that the address names in `discarded`, for as long as that can be undone. */
export async function justDiscarded(c: Context, player: string | null): Promise<Discarded | undefined> {
  const id = c.req.query("discarded"), game = await restorableGame(c.get("site"), player, id);
  return id && game ? { id, setup: publicSetupOf(game) } : undefined;
}
