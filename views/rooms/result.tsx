import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { modeOf } from "../../core/puzzles.ts";
import { Icon } from "../parts/icon.tsx";
import { AgainButton } from "../play_now/entry.tsx";
import { useUi } from "../ui.ts";
import { roomUrl } from "./urls.ts";

interface RaceResultProps {
  scene: Scene;
  replay: string;
  /** More things to do once the round is over, as in `Result`. */
  children?: Child;
}

/** What a racer's game shows when it has ended. Only the room knows the places. */
export function RaceResult(
  { scene: { view, mode, match, schedule, now }, replay, children }: RaceResultProps,
): JSX.Element {
  const { t } = useUi(), { heading, result } = t.rooms, cleared = view.status === "won";
  return (
    <div id="result" class={cleared ? "result happy" : "result"}>
      <section class="panel" aria-labelledby="verdict">
        <span class="emblem">
          <Icon name={cleared ? "trophy" : "friends"} />
        </span>
        <h2 id="verdict" tabindex={-1}>{cleared ? heading.cleared : heading.stopped}</h2>
        <p>{result.note}</p>
        {match!.playNow && (
          <AgainButton puzzle={view.puzzle} kind={modeOf({ puzzle: view.puzzle, mode }).kind} />
        )}
        <a class={match!.playNow ? "button" : "button primary large"} href={roomUrl(match!.room)}>
          {result.back}
        </a>
        {now >= schedule!.endsAt && (
          <div class="more">
            <a class="button" href={`/r/${replay}`}>
              <Icon name="eye" /> {t.replay.title}
            </a>{" "}
            {children}
          </div>
        )}
      </section>
    </div>
  );
}
