import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";
import { Clock } from "./clock.tsx";
import type { Figure, Presenter } from "./presenter.ts";
import { isScored } from "./scoring.ts";

interface HudProps {
  presenter: Presenter;
  scene: Scene;
  /** False in a replay, where the clock stands still. */
  live: boolean;
}

/** The figure before the clock, which is the score where there is one, and those that follow it. */
export function figuresOf(t: Catalogue, { presenter, scene, live }: HudProps): Figure[] {
  const { view, toBeat } = scene, own = presenter.figures(t, scene, live);
  if (!isScored(scene)) return own;
  return [
    { name: "score", label: t.hud.score, value: view.score },
    ...toBeat === null ? [] : [{ name: "to-beat", label: t.hud.toBeat, value: toBeat }],
    ...own,
  ];
}

/**
 * Whether to tag the game as unranked, in a mode that is usually ranked. A finished game's result screen says so
 * itself.
 */
export function isSurprisinglyUnranked({ presenter, scene, live }: HudProps): boolean {
  return live && !scene.ranked && !scene.finished && !scene.match && presenter.isUsuallyRanked(scene);
}

/** The figures above the board. */
export function Hud(props: HudProps): JSX.Element {
  const { t } = useUi();
  const { clock } = props.scene;
  const [first, ...others] = figuresOf(t, props);
  return (
    <div class="hud">
      <HudFigure figure={first} />
      {isSurprisinglyUnranked(props) && (
        <small class="tag">
          {t.hud.unranked}
          <br />
        </small>
      )}
      {clock && (
        <Clock
          clock={{ ...clock, running: props.live && clock.running }}
          won={props.scene.view.status === "won"}
        />
      )}
      {others.map((figure) => <HudFigure figure={figure} />)}
    </div>
  );
}

function HudFigure({ figure: { name, label, value } }: { figure: Figure }): JSX.Element {
  return (
    <span class="figure">
      <small>{label}</small> <FigureValue figure={{ name, label, value }} />
      {" "}
    </span>
  );
}

export function FigureValue({ figure: { name, value } }: { figure: Figure }): JSX.Element {
  return <b id={name}>{value}</b>;
}
