import { Hono } from "hono";
import { isExerciseId } from "../core/lines_trainer/start.ts";
import { openAt } from "../core/match/together/play.ts";
import type { Played } from "../core/play/click.ts";
import { type Owner, ownerOf } from "../core/players/overview.ts";
import { Game } from "../views/game/game.tsx";
import { GamePage } from "../views/pages/game.tsx";
import { preferencesKey } from "../views/ui.ts";
import { type Context, type Env, isHtmx } from "./context.ts";
import { showExercise } from "./exercises.tsx";
import { gameProps } from "./game_props.tsx";
import { viewerOf } from "./middleware/player.ts";
import { hearRacer } from "./race.ts";
import { withBattleAdvanced } from "./battle.ts";
import { queryAs, readScreen } from "./validators.ts";

/** Shows a game: the whole page, or `#game` for htmx. */
export const gameRoutes = new Hono<Env>()
  .get("/g/:id", queryAs(readScreen), async (c) => {
    const id = c.req.param("id");
    if (isExerciseId(id)) return showExercise(c, id, c.req.valid("query"));
    const played = await withBattleAdvanced(c, await openAt(c.get("site"), id));
    await hearRacer(c, played);
    if (!isHtmx(c)) {
      const owner = await ownerToName(c, played);
      return c.render(<GamePage {...await gameProps(c, played)} path={c.req.path} owner={owner} />);
    }

    const props = await gameProps(c, played, c.req.valid("query"));
    const ui = c.get("ui"), shown = c.req.header("lian-patch");
    // Reload the whole page if the settings were changed in another tab, since some of them apply outside `#game`.
    if (shown?.startsWith(preferencesKey(ui)) === false) c.header("HX-Refresh", "true");
    return c.render(<Game {...props} />);
  });

/**
 * Whose game this is, for the page's title. A visitor who comes from our own pages with no cookie has just made
 * the game and blocks cookies, so it is not shown to them as a stranger's.
 */
async function ownerToName(c: Context, { game }: Played): Promise<Owner | undefined> {
  // A shared board is no one player's, and a device link cannot lead to a partner's address.
  if (game.partners) return undefined;
  const owner = await ownerOf(c.get("site"), game, await viewerOf(c));
  const fromHere = URL.parse(c.req.header("referer") ?? "")?.host === new URL(c.req.url).host;
  return fromHere && !c.req.header("cookie") && !owner.name ? undefined : owner;
}
