import { Hono, type MiddlewareHandler } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { allowOnly, requireChoice, tidy } from "../core/base/fields.ts";
import { viewOf } from "../core/lines_trainer/board.ts";
import { clickExercise, openExercise, readOutlook } from "../core/lines_trainer/click.ts";
import { countsOf } from "../core/lines_trainer/deck.ts";
import { collectMoments, ownMoments } from "../core/lines_trainer/moments.ts";
import { EXERCISE_PREFIX, startExercise } from "../core/lines_trainer/start.ts";
import { readDeck, type Trainee } from "../core/lines_trainer/stored_decks.ts";
import { newScreen, PROGRAM } from "../core/play/screens.ts";
import { soloModeNames } from "../core/puzzles.ts";
import { type OpenReview, reviewOf } from "../core/reviews/review.ts";
import { PractiseOffer, TRAIN, TRAINER_PATH } from "../views/lines_trainer/entry.tsx";
import { ExerciseGame, ExercisePage } from "../views/lines_trainer/exercise.tsx";
import { TrainerPage } from "../views/lines_trainer/page.tsx";
import { reviewUrl } from "../views/reviews/button.tsx";
import { type Context, type Env, isHtmx } from "./context.ts";
import { cellFragment } from "./focus.ts";
import { gameUrl } from "./game_props.tsx";
import { sendError } from "./middleware/errors.tsx";
import { enrolPlayer, viewerOf } from "./middleware/player.ts";
import { checkedKey, fieldsOf, formAs, queryAs, readClick, readScreen } from "./validators.ts";

const EXERCISE_PATH = `/g/:id{${EXERCISE_PREFIX}[\\w-]{16}}` as const;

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

/** These share their paths with the routes of games, so they must be mounted before those. */
export const trainerRoutes = new Hono<Env>()
  .post("/games", formAs(), startTraining)
  .get(TRAINER_PATH, async (c) => {
    const { deck, today } = await readDeck(c.get("site"), await traineeOf(c));
    return c.render(<TrainerPage counts={countsOf(deck, today)} />);
  })
  .get(EXERCISE_PATH, queryAs(readScreen), async (c) => {
    const id = c.req.param("id"), exercise = await openExercise(c.get("site"), id);
    const outlook = await readOutlook(c.get("site"), exercise, c.get("ui").zone);
    const props = { exercise, outlook, url: gameUrl(c, id), screen: newScreen(exercise.revision) };
    return c.render(
      isHtmx(c)
        ? <ExerciseGame {...props} screen={c.req.valid("query") ?? props.screen} />
        : <ExercisePage {...props} path={c.req.path} />,
    );
  })
  .post(EXERCISE_PATH, formAs(readClick), async (c) => {
    const { actions, screen = PROGRAM } = c.req.valid("form");
    const id = c.req.param("id"), url = gameUrl(c, id), key = checkedKey(c.req.header("idempotency-key"));
    // An exercise has no controls, so a hint or an undo does nothing.
    const clicks = actions.filter((action) => action.type === "cell");
    const exercise = await clickExercise(c.get("site"), { id, clicks, screen, key, zone: c.get("ui").zone });
    if (isHtmx(c)) {
      const outlook = await readOutlook(c.get("site"), exercise, c.get("ui").zone);
      return c.render(<ExerciseGame exercise={exercise} outlook={outlook} url={url} screen={screen} />);
    }
    const pressed = cellFragment(c, "board", viewOf(exercise), clicks.at(-1));
    return c.redirect(url + (pressed ? exercise.answer ? "#verdict" : pressed : ""), 303);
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
