import { Hono, type MiddlewareHandler } from "hono";
import { allowOnly, type Fields, readChoice, requireChoice } from "../core/base/fields.ts";
import { noteSource } from "../core/leaderboards/player_sources.ts";
import { endDueMatches } from "../core/match/sweep.ts";
import { ladderName, ladderOf } from "../core/play_now/ladder.ts";
import { playNowSetup } from "../core/play_now/setup.ts";
import { PUZZLE_NAMES, type Setup } from "../core/puzzles.ts";
import { ifWritable } from "../core/store/database.ts";
import { readPlayer } from "../core/store/players.ts";
import { LadderPage } from "../views/play_now/ladder.tsx";
import { roomUrl } from "../views/rooms/urls.ts";
import type { Env } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { needsCookies } from "./middleware/needs_cookies.ts";
import { enrolPlayer, viewerOf } from "./middleware/player.ts";
import { fieldsOf, formAs } from "./validators.ts";
import { rememberRoom } from "./way_back.ts";

/** A press counts against the rate limit as this many new games, because it may bring three computers. */
const PRESS_COST = 5;

/** A ladder is one of the boards of `/scores`. Any other board goes on to that route. */
const ladder: MiddlewareHandler<Env> = async (c, next) => {
  const puzzle = PUZZLE_NAMES.find((puzzle) => ladderName(puzzle) === c.req.query("board")?.toLowerCase());
  if (!puzzle) return await next();
  const site = c.get("site");
  // A race that nobody watched to its end is not rated until this.
  await ifWritable(endDueMatches(site));
  const viewer = await readPlayer(site.store, await viewerOf(c));
  const own = { player: viewer.id, rating: viewer.ratings[puzzle] };
  return c.render(<LadderPage puzzle={puzzle} rungs={await ladderOf(site, puzzle)} own={own} />);
};

export const playNowRoutes = new Hono<Env>()
  .post("/play", needsCookies, formAs((form) => readPress(fieldsOf(form))), async (c) => {
    c.get("limiter").count(c, "creating", PRESS_COST);
    const player = await enrolPlayer(c);
    await noteSource(c.get("site"), player, c.get("limiter").networkOf(c));
    const code = await c.get("seating").press(player, c.req.valid("form"));
    if (code === "banned") return sendError(c, 403, c.get("ui").t.playNow.banned, c.get("ui").t.playNow.name);
    rememberRoom(c, code);
    return c.redirect(roomUrl(code), 303);
  })
  .get("/scores", ladder);

function readPress(fields: Fields): Setup {
  allowOnly(fields, ["game", "kind"]);
  const kind = readChoice(fields, "kind", ["race", "battle"]);
  return playNowSetup(requireChoice(fields, "game", PUZZLE_NAMES), kind);
}
