import { Hono } from "hono";
import { type Fields, readChoice } from "../core/base/fields.ts";
import { challengesOf } from "../core/challenges/standings.ts";
import { trainerData } from "../core/lines_trainer/export.ts";
import { cursorText, readCursor } from "../core/players/cursor.ts";
import { erasePlayer } from "../core/players/erase.ts";
import { cleanName, saveOwnName } from "../core/players/names.ts";
import { overviewOf, playerData } from "../core/players/overview.ts";
import { isReward } from "../core/players/puzzles.ts";
import { isErased } from "../core/players/sign_out.ts";
import { ErasePage } from "../views/players/devices.tsx";
import { HistoryRows } from "../views/players/history.tsx";
import { MePage, type Notice, OlderGamesPage } from "../views/players/me.tsx";
import { type Env, isHtmx } from "./context.ts";
import { deviceRoutes, forgetShownSecrets } from "./devices.tsx";
import { remember } from "./middleware/cookies.ts";
import { rejectedForm } from "./middleware/errors.tsx";
import { limit } from "./middleware/limits.ts";
import { enrolBrowser, playerOf, secretOf, viewerOf } from "./middleware/player.ts";
import { answerSignedOut, unlessSignedOut } from "./middleware/signed_out.tsx";
import { endUnwatchedMatches } from "./race.ts";
import { unfinishedRoutes } from "./unfinished.tsx";
import { fieldsOf, formAs, queryAs } from "./validators.ts";

const NOTICES: readonly Notice[] = ["joined", "named", "signedOut", "erased"];

const place = queryAs((query: Fields) => ({
  from: readCursor(query),
  notice: readChoice(query, "done", NOTICES),
}));

/** A player's own pages. */
export const playerRoutes = new Hono<Env>()
  .get("/me", place, endUnwatchedMatches, async (c) => {
    const { from, notice } = c.req.valid("query");
    forgetShownSecrets(c);
    const me = await overviewOf(c.get("site"), await viewerOf(c), c.get("ui").zone, from);
    if (!from) return c.render(<MePage me={me} notice={notice} />);
    if (isHtmx(c)) return c.render(<HistoryRows page={me.history} />);
    return c.render(<OlderGamesPage page={me.history} here={`/me?before=${cursorText(from)}`} />);
  })
  .post("/me", limit("creating"), formAs(), unlessSignedOut, async (c) => {
    const site = c.get("site"), form = c.req.valid("form"), typed = form.get("name");
    try {
      if (typed === null) return c.redirect("/me", 303);
      const name = cleanName(typed), { player, fresh } = await enrolBrowser(c);
      await saveOwnName(site, player, name);
      // The next page sees whether a new cookie was kept.
      return c.redirect(fresh ? "/me?done=named" : "/me", 303);
    } catch (error) {
      const rejected = rejectedForm(c, error, form);
      return c.render(
        <MePage me={await overviewOf(site, await playerOf(c), c.get("ui").zone)} rejected={rejected} />,
      );
    }
  })
  .get("/me/export", limit("reviewing"), endUnwatchedMatches, async (c) => {
    const site = c.get("site"), player = await playerOf(c);
    // Our pages offer the download only to a player. A program that has none gets a file with nothing in it.
    if (!player && (secretOf(c) || c.req.header("referer"))) return answerSignedOut(c);
    const challenges = (await challengesOf(site, player)).challenges.map(({ puzzle, mode, results }) => (
      { puzzle, mode, score: results.find(({ own }) => own)?.score ?? null }
    ));
    const trainer = await trainerData(site, { player, zone: c.get("ui").zone });
    return c.json({ ...await playerData(site, player), challenges, trainer }, 200, {
      "Content-Disposition": 'attachment; filename="lian-player.json"',
      "Cache-Control": "no-store",
    });
  })
  .get("/me/delete", async (c) => await viewerOf(c) ? c.render(<ErasePage />) : answerSignedOut(c))
  .post("/me/delete", limit("creating"), formAs(fieldsOf), async (c) => {
    const confirmed = readChoice(c.req.valid("form"), "confirm", ["on", "yes"]);
    const site = c.get("site"), secret = secretOf(c), player = await playerOf(c);
    // A second tap on the button finds the player erased already, and gets the first one's answer.
    if (!secret || !player && !(confirmed && await isErased(site, secret))) return answerSignedOut(c);
    if (!confirmed) return c.render(<ErasePage fragment={isHtmx(c)} />);
    if (player) await erasePlayer(site, secret);
    for (const cookie of ["player", "zone"]) remember(c, cookie, "", { maxAge: 0 });
    // The stars that earned a tile set are gone too.
    if (isReward(c.get("ui").settings.tiles)) remember(c, "tiles", "", { maxAge: 0 });
    return c.redirect("/me?done=erased", 303);
  })
  .route("/", unfinishedRoutes)
  .route("/", deviceRoutes);
