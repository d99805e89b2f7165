import { Hono, type MiddlewareHandler } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { allowOnly, requireChoice, tidy } from "../core/base/fields.ts";
import { countsOf } from "../core/lines_trainer/deck.ts";
import { collectMoments, ownMoments } from "../core/lines_trainer/moments.ts";
import { startExercise } from "../core/lines_trainer/start.ts";
import { readDeck, type Trainee } from "../core/lines_trainer/stored_decks.ts";
import { soloModeNames } from "../core/puzzles.ts";
import { type OpenReview, reviewOf } from "../core/reviews/review.ts";
import { PractiseOffer, TRAIN, TRAINER_PATH } from "../views/lines_trainer/entry.tsx";
import { TrainerPage } from "../views/lines_trainer/page.tsx";
import { reviewUrl } from "../views/reviews/button.tsx";
import type { Context, Env } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { enrolPlayer, viewerOf } from "./middleware/player.ts";
import { fieldsOf, formAs } from "./validators.ts";

/** The trainer is a mode of Lines only here, so an unknown mode is refused here too, with a list that includes it. */
function asksToTrain(form: URLSearchParams): boolean {
  const game = tidy(form.get("game") ?? "").toLowerCase(), mode = form.get("mode")?.trim();
  if (game !== TRAIN.game || !mode) return false;
  const modes = [...soloModeNames(TRAIN.game), TRAIN.mode];
  return requireChoice(new Map([["mode", mode]]), "mode", modes) === TRAIN.mode;
}

/** Answers a `POST /games` that asks for the trainer, and passes any other on. */
const startTraining: MiddlewareHandler<Env, string, { out: { form: URLSearchParams } }> = async (c, next) => {
  const form = c.req.valid("form");
  if (!asksToTrain(form)) return next();
  c.get("limiter").count(c, "creating");
  const fields = fieldsOf(form), replay = fields.get("review");
  allowOnly(fields, [...Object.keys(TRAIN), "review"]);

  const site = c.get("site"), player = await enrolPlayer(c);
  let first: string[] | null = [];
  if (replay !== undefined) {
    const review = await reviewOf(site, replay, player, () => c.get("limiter").count(c, "reviewing"));
    if (!review?.open || review.state === "working") return c.redirect(reviewUrl(replay), 303);
    first = await ownMoments(site, player, replay, review);
  }
  if (!first) return sendError(c, 403, c.get("ui").t.trainer.notYours);
  const id = await startExercise(site, player, c.get("ui").zone, first);
  return c.redirect(id ? `/g/${id}` : TRAINER_PATH, 303);
};

/** The trainer shares `POST /games` with the games, so these must be mounted before that route. */
export const trainerRoutes = new Hono<Env>()
  .post("/games", formAs(), startTraining)
  .get(TRAINER_PATH, async (c) => {
    const { deck, today } = await readDeck(c.get("site"), await traineeOf(c));
    return c.render(<TrainerPage counts={countsOf(deck, today)} />);
  });

async function traineeOf(c: Context): Promise<Trainee> {
  // Read the player first, which gives the request their time zone.
  const player = await viewerOf(c);
  return { player, zone: c.get("ui").zone };
}

/** Adds the moments of the viewer's own finished review to their deck, and gives the review's offer to practise them. */
export async function offerPractice(
  c: Context,
  player: string | null,
  replay: string,
  review: OpenReview,
): Promise<JSX.Element | null> {
  if (review.state !== "done") return null;
  const offer = await collectMoments(c.get("site"), { player, zone: c.get("ui").zone }, replay, review);
  return offer && <PractiseOffer replay={replay} offer={offer} />;
}
