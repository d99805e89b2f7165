import type { JSX } from "hono/jsx/jsx-runtime";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

/** Makes a game a challenge. A try at one has `SeeResults` instead. */
export function ChallengeButton({ replay }: { replay: string }): JSX.Element {
  return (
    <form class="bare" method="post" action="/challenges">
      <button type="submit" name="replay" value={replay} class="button">
        <Icon name="challenge" /> {useUi().t.challenges.make}
      </button>
    </form>
  );
}

/** The first button after a try. */
export function SeeResults({ challenge }: { challenge: string }): JSX.Element {
  return (
    <div class="bare">
      <a class="button primary" href={`/c/${challenge}`}>
        <Icon name="challenge" /> {useUi().t.challenges.seeResults}
      </a>
    </div>
  );
}
