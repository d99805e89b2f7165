import { hasEnded } from "../core/base/puzzle.ts";
import type { Played } from "../core/play/click.ts";
import { sceneOf } from "../core/play/scene.ts";
import { newScreen, type Screen } from "../core/play/screens.ts";
import { outcomeOf } from "../core/players/outcome.ts";
import { ChallengeActions } from "../views/challenges/actions.tsx";
import type { GameProps } from "../views/game/game.tsx";
import { Result } from "../views/game/result.tsx";
import type { Rejected } from "../views/parts/forms.tsx";
import { PRESENTERS } from "../views/puzzles.ts";
import { ReviewLink } from "../views/reviews/button.tsx";
import { RaceResult } from "../views/rooms/result.tsx";
import type { Context } from "./context.ts";

/** All that the views need to show a game. Without `screen`, the page is a new one. */
export async function gameProps(
  c: Context,
  played: Played,
  screen: Screen = newScreen(played.game.revision),
  rejected?: Rejected,
): Promise<GameProps> {
  const scene = sceneOf(played.game, played.now), presenter = PRESENTERS[scene.puzzle];
  const props = { presenter, url: gameUrl(c, played.id), scene, screen, missed: played.missed };
  if (!hasEnded(scene.view.status)) return props;
  if (scene.race) return { ...props, result: <RaceResult scene={scene} /> };
  const outcome = await outcomeOf(c.get("site"), played);
  return {
    ...props,
    result: (
      <Result {...props} outcome={outcome} rejected={rejected}>
        <ReviewLink replay={outcome.replay} /> <ChallengeActions scene={scene} outcome={outcome} />
      </Result>
    ),
  };
}

/** It keeps a `?lang=`, for browsers without cookies. */
export function gameUrl(c: Context, id: string): string {
  return c.req.query("lang") ? `/g/${id}?lang=${c.get("language")}` : `/g/${id}`;
}
