import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { Icon } from "../parts/icon.tsx";
import { roomUrl } from "../rooms/urls.ts";
import { useUi } from "../ui.ts";

/** What a partner's game shows when the board has ended. The room has the names, and so each one's pairs. */
export function TogetherResult(
  { scene: { view, match }, replay }: { scene: Scene; replay: string },
): JSX.Element {
  const { t } = useUi(), { heading } = t.together, cleared = view.status === "won";
  return (
    <div id="result" class={cleared ? "result happy" : "result"}>
      <section class="panel" aria-labelledby="verdict">
        <span class="emblem">
          <Icon name="friends" />
        </span>
        <h2 id="verdict" tabindex={-1}>{cleared ? heading.cleared : heading.ended}</h2>
        <a class="button primary large" href={roomUrl(match!.room)}>{t.rooms.result.back}</a>
        <div class="more">
          <a class="button" href={`/r/${replay}`}>
            <Icon name="eye" /> {t.replay.title}
          </a>
        </div>
      </section>
    </div>
  );
}
