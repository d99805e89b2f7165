import { play } from "../core/play/click.ts";
import type { Screen } from "../core/play/screens.ts";
import { AlreadyNamed, cleanName, nameResult } from "../core/players/names.ts";
import { GamePage } from "../views/pages/game.tsx";
import { answerClick } from "./click_answer.tsx";
import type { Context } from "./context.ts";
import { gameProps } from "./game_props.tsx";
import { rejectedForm, sendError } from "./middleware/errors.tsx";
import { playerOf } from "./middleware/player.ts";

/** Handles `do=name`: the name that a player types on a result. */
export async function saveName(
  c: Context,
  id: string,
  form: URLSearchParams,
  screen: Screen,
  key?: string,
): Promise<Response> {
  const site = c.get("site"), typed = form.get("name");
  try {
    const played = typed === null
      ? await play(site, id)
      : await nameResult(site, id, { name: cleanName(typed), visitor: await playerOf(c), key });
    return await answerClick(c, played, screen);
  } catch (error) {
    if (error instanceof AlreadyNamed) return sendError(c, 403, c.get("ui").t.me.game.alreadyNamed);
    const rejected = rejectedForm(c, error, form), played = await play(site, id);
    // Only a game that is on a leaderboard has the form to show the error in.
    if (!played.game.entered) throw error;
    return c.render(<GamePage {...await gameProps(c, played, undefined, rejected)} path={c.req.path} />);
  }
}
