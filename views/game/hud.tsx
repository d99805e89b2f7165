import type { JSX } from "hono/jsx/jsx-runtime";
import type { ClockView } from "../../core/base/puzzle.ts";
import type { Scene } from "../../core/play/scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";
import type { Figure, Presenter } from "./presenter.ts";

interface HudProps {
  presenter: Presenter;
  scene: Scene;
  /** False in a replay, where the clock stands still. */
  live: boolean;
}

/** The score, and the figures that follow the clock. */
export function figuresOf(t: Catalogue, { presenter, scene, live }: HudProps): [Figure, ...Figure[]] {
  const { view, toBeat } = scene;
  return [
    { name: "score", label: t.hud.score, value: view.score },
    ...toBeat === null ? [] : [{ name: "to-beat", label: t.hud.toBeat, value: toBeat }],
    ...presenter.figures(t, scene, live),
  ];
}

/** A result screen says so itself. */
export function isSurprisinglyUnranked({ presenter, scene, live }: HudProps): boolean {
  return live && !scene.ranked && !scene.finished && !scene.race && presenter.isUsuallyRanked(scene);
}

/** The figures above the board. */
export function Hud(props: HudProps): JSX.Element {
  const { t } = useUi();
  const { clock } = props.scene;
  const [score, ...others] = figuresOf(t, props);
  return (
    <div class="hud">
      <HudFigure figure={score} />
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

export function HudFigure({ figure: { name, label, value } }: { figure: Figure }): JSX.Element {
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

/** CSS runs the bar and the seconds on from this reply's time. A new id makes it start from there. */
function Clock(
  { clock: { counts, limitMs, usedMs, running }, won }: { clock: ClockView; won: boolean },
): JSX.Element {
  const { hud } = useUi().t;
  const left = limitMs - usedMs, down = counts === "down";
  // After a win it shows the whole seconds, which are the ones that score.
  const seconds = down === won
    ? Math.floor((down ? left : usedMs) / 1000)
    : Math.ceil((down ? left : usedMs) / 1000);
  return (
    <span
      id={`clock-${limitMs}-${usedMs}`}
      class={`figure clock ${counts}${running ? " running" : ""}`}
      style={cssVariables({ left, used: usedMs, limit: limitMs / 1000 })}
    >
      <small>{down ? hud.secondsLeft : hud.seconds}</small>{" "}
      <b role="timer">
        <span>{seconds}</span>
      </b>{" "}
      {down && <span class="gauge"></span>}
    </span>
  );
}
