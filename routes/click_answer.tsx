import type { Action } from "../core/base/puzzle.ts";
import type { Played } from "../core/play/click.ts";
import { sceneOf } from "../core/play/scene.ts";
import type { Screen } from "../core/play/screens.ts";
import { Game } from "../views/game/game.tsx";
import { GamePatch } from "../views/game/patch.tsx";
import { revisionTag } from "../views/game/shell.tsx";
import { scrollsToHint } from "../views/game/spotlight.tsx";
import { PRESENTERS } from "../views/puzzles.ts";
import { type Context, isHtmx } from "./context.ts";
import { cellFragment } from "./focus.ts";
import { gameProps, gameUrl } from "./game_props.tsx";
import { hearRacer, reportFinish, roomLeft } from "./race.ts";

/**
 * A plain form gets a redirect. htmx gets a patch if the page shows the game as it was before this click, and
 * otherwise the whole of `#game`. `pressed` is the post's last action.
 */
export async function answerClick(
  c: Context,
  played: Played,
  screen: Screen,
  pressed?: Action,
): Promise<Response> {
  await hearRacer(c, played);
  await reportFinish(c, played);
  const shown = sceneOf(played.before, played.now);
  if (!isHtmx(c)) {
    const scene = sceneOf(played.game, played.now);
    const keepsFocus = scene.view.status === "playing" &&
      !scrollsToHint(c.get("ui"), PRESENTERS[scene.puzzle], scene);
    const fragment = keepsFocus && cellFragment(c, "board", shown.view, pressed) || "";
    return c.redirect((roomLeft(c, played) ?? gameUrl(c, played.id)) + fragment, 303);
  }
  const props = await gameProps(c, played, screen);
  const isInStep = c.req.header("lian-patch") === revisionTag(c.get("ui"), shown);
  return c.render(isInStep ? <GamePatch {...props} shown={shown} /> : <Game {...props} />);
}
