import { hasEnded } from "../core/base/puzzle.ts";
import { obstacleOf } from "../core/challenges/create.ts";
import type { Played } from "../core/play/click.ts";
import { sceneOf } from "../core/play/scene.ts";
import { newScreen, type Screen } from "../core/play/screens.ts";
import { outcomeOf, playerOfGame } from "../core/players/outcome.ts";
import { hasReview } from "../core/puzzles.ts";
import { ChallengeButton } from "../views/challenges/actions.tsx";
import type { GameProps } from "../views/game/game.tsx";
import { Result } from "../views/game/result.tsx";
import type { Rejected } from "../views/parts/forms.tsx";
import { PRESENTERS } from "../views/puzzles.ts";
import { ReviewLink } from "../views/reviews/button.tsx";
import { RaceResult } from "../views/rooms/result.tsx";
import { TogetherResult } from "../views/together/result.tsx";
import type { Context } from "./context.ts";
import { viewerOf } from "./middleware/player.ts";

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
  if (played.game.partners) {
    return { ...props, result: <TogetherResult scene={scene} replay={played.game.replay} /> };
  }
  const site = c.get("site"), player = await playerOfGame(site, played);
  const outcome = await outcomeOf(site, played, player, await viewerOf(c, player)), { replay, own } = outcome;
  const mayChallenge = own && !scene.match?.rated && !scene.challenge && !obstacleOf(scene);
  const more = [
    hasReview(scene) && <ReviewLink replay={replay} />,
    " ",
    mayChallenge && <ChallengeButton replay={replay} />,
  ];
  const result = scene.match
    ? <RaceResult scene={scene} replay={replay}>{more}</RaceResult>
    : <Result {...props} outcome={outcome} rejected={rejected}>{more}</Result>;
  return { ...props, result };
}

/** The game's address. It keeps the request's `?lang=`, for browsers without cookies. */
export function gameUrl(c: Context, id: string): string {
  return c.req.query("lang") ? `/g/${id}?lang=${c.get("ui").language}` : `/g/${id}`;
}
