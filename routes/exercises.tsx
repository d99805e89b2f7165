import { viewOf } from "../core/lines_trainer/board.ts";
import { clickExercise, openExercise, readOutlook } from "../core/lines_trainer/click.ts";
import { newScreen, PROGRAM, type Screen } from "../core/play/screens.ts";
import { ExerciseGame, ExercisePage } from "../views/lines_trainer/exercise.tsx";
import { type Context, isHtmx } from "./context.ts";
import { cellFragment } from "./focus.ts";
import { gameUrl } from "./game_props.tsx";
import type { Click } from "./validators.ts";

/**
 * The trainer's exercises have addresses under `/g/`, so the routes of games call these. A route of their own would
 * overlap `/g/:id`, and Hono would then use a slower router for the whole site.
 */

export async function showExercise(c: Context, id: string, screen?: Screen): Promise<Response> {
  const exercise = await openExercise(c.get("site"), id);
  const outlook = await readOutlook(c.get("site"), exercise, c.get("ui").zone);
  const props = { exercise, outlook, url: gameUrl(c, id), screen: newScreen(exercise.revision) };
  return c.render(
    isHtmx(c)
      ? <ExerciseGame {...props} screen={screen ?? props.screen} />
      : <ExercisePage {...props} path={c.req.path} />,
  );
}

export async function answerExerciseClick(
  c: Context,
  id: string,
  { actions, screen = PROGRAM }: Click,
  key?: string,
): Promise<Response> {
  const site = c.get("site"), { zone } = c.get("ui"), url = gameUrl(c, id);
  // An exercise has no controls, so a hint or an undo does nothing.
  const clicks = actions.filter((action) => action.type === "cell");
  const exercise = await clickExercise(site, { id, clicks, screen, key, zone });
  if (isHtmx(c)) {
    const outlook = await readOutlook(site, exercise, zone);
    return c.render(<ExerciseGame exercise={exercise} outlook={outlook} url={url} screen={screen} />);
  }
  const pressed = cellFragment(c, "board", viewOf(exercise), clicks.at(-1));
  return c.redirect(url + (pressed ? exercise.answer ? "#verdict" : pressed : ""), 303);
}
