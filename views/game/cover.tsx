import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import type { Presenter } from "./presenter.ts";

interface CoverProps {
  presenter: Presenter;
  scene: Scene;
}

/** Lies over the board before Start and during a pause. A race has only the backs of the pieces. */
export function Cover(props: CoverProps): JSX.Element {
  const { schedule, view } = props.scene;
  return (
    <div id="cover" class="cover" tabindex={-1} translate="yes">
      {!schedule && (view.status === "ready" ? <Ready {...props} /> : <Paused {...props} />)}
    </div>
  );
}

function Ready({ presenter, scene }: CoverProps): JSX.Element {
  return (
    <section class="panel">
      {presenter.CoverText && <presenter.CoverText scene={scene} />}
      <button
        type="submit"
        name="do"
        value="start"
        class={scene.challenge ? "button primary large guarded" : "button primary large"}
      >
        <Icon name="resume" /> {useUi().t.controls.start}
      </button>
    </section>
  );
}

function Paused({ presenter, scene }: CoverProps): JSX.Element {
  const { t } = useUi();
  const reminder = presenter.reminder?.(scene);
  return (
    <section class="panel">
      <h2>{t.cover.paused}</h2>
      <p>{t.cover.hidden}</p>
      {reminder && <p>{reminder}</p>}
      <label for="key-P" class="button primary large" aria-hidden="true">
        <Icon name="resume" /> {t.controls.resume}
      </label>
    </section>
  );
}
