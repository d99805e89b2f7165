import { Hono } from "hono";
import { allowOnly } from "../core/base/fields.ts";
import { Refusal } from "../core/base/refusal.ts";
import { createChallenge } from "../core/challenges/create.ts";
import { challengesOf, visitChallenge } from "../core/challenges/standings.ts";
import { readChallenge, takeChallenge } from "../core/challenges/tries.ts";
import { noteSource } from "../core/leaderboards/player_sources.ts";
import { NotFound } from "../core/play/context.ts";
import { cleanName, renamePlayer } from "../core/players/names.ts";
import { ChallengesPage } from "../views/challenges/list.tsx";
import { ChallengePage } from "../views/challenges/page.tsx";
import type { Context, Env } from "./context.ts";
import { gameUrl } from "./game_props.tsx";
import { rejectedForm, sendError } from "./middleware/errors.tsx";
import { limit } from "./middleware/limits.ts";
import { needsCookies } from "./middleware/needs_cookies.ts";
import { enrolPlayer, playerOf, secretOf, viewerOf } from "./middleware/player.ts";
import { fieldsOf, formAs } from "./validators.ts";
import { wayBackTo } from "./way_back.ts";

const replayField = formAs((form) => {
  const fields = fieldsOf(form), replay = fields.get("replay");
  allowOnly(fields, ["replay"]);
  if (replay === undefined) throw new Refusal("replay", { cause: "malformed" });
  return replay.trim();
});

/**
 * Matches only an id's characters. A link that picked up a full stop in a chat then reaches `answerNotFound`, which
 * redirects it.
 */
export const CHALLENGE = "/c/:id{[\\w-]+}";

export const challengeRoutes = new Hono<Env>()
  .get("/challenges", async (c) => {
    return c.render(<ChallengesPage listed={await challengesOf(c.get("site"), await viewerOf(c))} />);
  })
  .post("/challenges", limit("creating"), replayField, async (c) => {
    const made = await createChallenge(
      c.get("site"),
      await playerOf(c),
      c.req.valid("form"),
      c.get("ui").language,
    );
    if ("id" in made) return c.redirect(`/c/${made.id}`, 303);
    const status = made.obstacle === "notYours" ? 403 : 400;
    return sendError(c, status, c.get("ui").t.challenges.obstacles[made.obstacle]);
  })
  .get(CHALLENGE, (c) =>
    answer(c, async (id) => {
      const visit = await visitChallenge(c.get("site"), id, await viewerOf(c));
      // Give the visitor a cookie now. Without one, an Accept that is sent twice would create two players, each with a
      // try.
      if (!secretOf(c)) await enrolPlayer(c);
      return c.render(<ChallengePage visit={visit} room={await wayBackTo(c, visit.room)} />);
    }))
  .post(CHALLENGE, needsCookies, limit("creating"), formAs(), (c) =>
    answer(c, async (id) => {
      const player = await enrolByName(c, id, c.req.valid("form"));
      await noteSource(c.get("site"), player, c.get("limiter").networkOf(c));
      return c.redirect(gameUrl(c, await takeChallenge(c.get("site"), id, player)), 303);
    }, c.req.valid("form")))
  .post(`${CHALLENGE}/name`, needsCookies, limit("creating"), formAs(), (c) =>
    answer(c, async (id) => {
      await enrolByName(c, id, c.req.valid("form"));
      return c.redirect(`/c/${id}`, 303);
    }, c.req.valid("form")));

/** A blank name leaves the player's as it is. Nothing changes unless the challenge is there and the name will do. */
async function enrolByName(c: Context, id: string, form: URLSearchParams): Promise<string> {
  const site = c.get("site"), name = cleanName(fieldsOf(form).get("name") ?? "");
  await readChallenge(site, id);
  const player = await enrolPlayer(c);
  if (name) await renamePlayer(site, player, name);
  return player;
}

/** Says so if the challenge is gone, and brings its page back with the error if the form is refused. */
async function answer(
  c: Context,
  respond: (id: string) => Promise<Response>,
  form?: URLSearchParams,
): Promise<Response> {
  try {
    return await respond(c.req.param("id")!);
  } catch (error) {
    if (error instanceof NotFound) return sendError(c, 404, c.get("ui").t.challenges.missing);
    if (!form) throw error;
    const rejected = rejectedForm(c, error, form);
    return answer(c, async (id) => {
      const visit = await visitChallenge(c.get("site"), id, await playerOf(c));
      return c.render(
        <ChallengePage visit={visit} room={await wayBackTo(c, visit.room)} rejected={rejected} />,
      );
    });
  }
}
