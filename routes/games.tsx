import { Hono, type MiddlewareHandler } from "hono";
import type { Action } from "../core/base/puzzle.ts";
import { openGame, play, type Played } from "../core/play/click.ts";
import { NotFound } from "../core/play/context.ts";
import { sceneOf } from "../core/play/scene.ts";
import { PROGRAM, type Screen } from "../core/play/screens.ts";
import { cleanName, nameResult } from "../core/players/names.ts";
import { type Owner, ownerOf } from "../core/players/overview.ts";
import { ifWritable } from "../core/players/own_games.ts";
import { Game } from "../views/game/game.tsx";
import { GamePatch, GameWithoutShownCells } from "../views/game/patch.tsx";
import { shownToken } from "../views/game/shell.tsx";
import { GamePage } from "../views/pages/game.tsx";
import { preferencesKey } from "../views/ui.ts";
import { type Context, type Env, gamePathOf, isHtmx } from "./context.ts";
import { gameProps, gameUrl } from "./game_props.tsx";
import { rejectedForm } from "./middleware/errors.tsx";
import { playerOf, viewerOf } from "./middleware/player.ts";
import { reportFinish, roomLeft } from "./race.ts";
import { checkedKey, type Click, fieldsOf, formAs, queryAs, readClick, readScreen } from "./validators.ts";

const COSTLY: readonly Action["type"][] = ["hint", "shuffle", "next"];

const limitClicks: MiddlewareHandler<Env, string, { out: { form: Click } }> = (c, next) => {
  const [action] = c.req.valid("form").actions;
  if (!action || COSTLY.includes(action.type)) c.get("limiter").count(c, action ? "costly" : "creating");
  return next();
};

/** Showing a game, and clicking in it. */
export const gameRoutes = new Hono<Env>()
  .get("/g/:id", queryAs(readScreen), async (c) => {
    const played = await openGame(c.get("site"), c.req.param("id"));
    if (!isHtmx(c)) {
      const owner = await ownerToName(c, played);
      return c.render(<GamePage {...await gameProps(c, played)} path={c.req.path} owner={owner} />);
    }

    const props = await gameProps(c, played, c.req.valid("query"));
    const ui = c.get("ui"), shown = c.req.header("lian-patch") ?? c.req.header("lian-shown");
    // The settings were changed in another tab, and some of them live outside the fragment.
    if (shown?.startsWith(preferencesKey(ui)) === false) c.header("HX-Refresh", "true");
    return c.render(<Game {...props} />);
  })
  .post("/g/:id", formAs(readClick), limitClicks, async (c) => {
    const { actions, screen = PROGRAM, automatic, form } = c.req.valid("form");
    const id = c.req.param("id"), key = checkedKey(c.req.header("idempotency-key"));
    if (actions.length === 0) return saveName(c, id, form, screen, key);
    return answerClick(c, await play(c.get("site"), id, actions, { screen, automatic, key }), screen);
  });

/** A stranger comes from elsewhere. Whoever comes from our own pages with no cookie has made the game, and blocks them. */
async function ownerToName(c: Context, { game }: Played): Promise<Owner | undefined> {
  const owner = await ownerOf(c.get("site"), game, await viewerOf(c));
  const fromHere = URL.parse(c.req.header("referer") ?? "")?.host === new URL(c.req.url).host;
  return fromHere && !c.req.header("cookie") && !owner.name ? undefined : owner;
}

/** A page that says what it shows is sent only what has changed. */
async function answerClick(c: Context, played: Played, screen: Screen): Promise<Response> {
  await reportFinish(c, played);
  if (!isHtmx(c)) return c.redirect(roomLeft(c, played) ?? gameUrl(c, played.id), 303);
  const props = await gameProps(c, played, screen);
  const shown = sceneOf(played.before, played.now), token = shownToken(c.get("ui"), shown);
  if (c.req.header("lian-patch") === token) return c.render(<GamePatch {...props} shown={shown} />);
  if (c.req.header("lian-shown") === token) {
    return c.render(<GameWithoutShownCells {...props} shown={shown} />);
  }
  return c.render(<Game {...props} />);
}

async function saveName(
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
    const rejected = rejectedForm(c, error, form), played = await play(site, id);
    // Only a game that is on a leaderboard has the form to show the error in.
    if (!played.game.entered) throw error;
    return c.render(<GamePage {...await gameProps(c, played, undefined, rejected)} path={c.req.path} />);
  }
}

/** For the pages to which a game links: without a script, nothing else can stop its clock. */
export const pauseGameLeft: MiddlewareHandler<Env> = async (c, next) => {
  const query = fieldsOf(new URL(c.req.url).searchParams);
  const path = gamePathOf(query.get("back")), screen = readScreen(query);
  const prefetch = c.req.header("sec-purpose") !== undefined;
  if (path && !prefetch) {
    const options = { screen: screen && { ...screen, seen: Infinity }, automatic: screen !== undefined };
    const pausing = play(c.get("site"), path.slice("/g/".length), [{ type: "pause" }], options);
    await ifWritable(pausing).catch((error) => {
      if (!(error instanceof NotFound)) throw error;
    });
  }
  return next();
};
