import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { roomUrl } from "./urls.ts";

/** What a racer's game shows when it has ended. Only the room knows the places. */
export function RaceResult({ scene: { view, race } }: { scene: Scene }): JSX.Element {
  const { heading, result } = useUi().t.rooms, cleared = view.status === "won";
  return (
    <div id="result" class={cleared ? "result happy" : "result"}>
      <section class="panel" aria-labelledby="verdict">
        <span class="emblem">
          <Icon name={cleared ? "trophy" : "friends"} />
        </span>
        <h2 id="verdict" tabindex={-1}>{cleared ? heading.cleared : heading.stopped}</h2>
        <p>{result.note}</p>
        <a class="button primary large" href={roomUrl(race!.room)}>{result.back}</a>
      </section>
    </div>
  );
}
