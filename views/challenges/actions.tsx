import type { JSX } from "hono/jsx/jsx-runtime";
import { obstacleOf } from "../../core/challenges/create.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Outcome } from "../../core/players/outcome.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

/** Among a result's buttons: makes the game a challenge. A try at one has `SeeTable` instead. */
export function ChallengeActions({ scene, outcome }: { scene: Scene; outcome: Outcome }): JSX.Element | null {
  const { challenges } = useUi().t;
  if (scene.challenge || obstacleOf(scene)) return null;
  return (
    <form class="bare" method="post" action="/challenges">
      <button type="submit" name="replay" value={outcome.replay} class="button">
        <Icon name="challenge" /> {challenges.make}
      </button>
    </form>
  );
}

/** The first button after a try. */
export function SeeTable({ challenge }: { challenge: string }): JSX.Element {
  return (
    <div class="bare">
      <a class="button primary" href={`/c/${challenge}`}>
        <Icon name="challenge" /> {useUi().t.challenges.seeTable}
      </a>
    </div>
  );
}
