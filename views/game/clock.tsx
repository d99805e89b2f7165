import type { JSX } from "hono/jsx/jsx-runtime";
import type { ClockView } from "../../core/base/puzzle.ts";
import { cssVariables } from "../board/style.ts";
import { useUi } from "../ui.ts";

/**
 * CSS animates the bar and the digits, from the time in this reply. The id changes with that time, which restarts the
 * animation.
 */
export function Clock({ clock, won }: { clock: ClockView; won: boolean }): JSX.Element {
  const { hud } = useUi().t;
  const { counts, limitMs, usedMs, running } = clock;
  const left = limitMs - usedMs, down = counts === "down";
  // Round in the player's favour during play, and against them once the board is cleared, as the score does.
  const round = down === won ? Math.floor : Math.ceil;
  const seconds = round((down ? left : usedMs) / 1000);
  return (
    <span
      id={`clock-${limitMs}-${usedMs}`}
      class={`figure clock ${counts}${running ? " running" : ""}`}
      style={cssVariables({ left, used: usedMs, limit: Math.ceil(limitMs / 1000) })}
    >
      <small>{down ? hud.secondsLeft : hud.time}</small>{" "}
      <b role="timer">
        <span class={running ? "unseen" : undefined}>{down ? seconds : minutesText(seconds)}</span>
        {running && (down ? <Countdown seconds={seconds} /> : <Stopwatch hours={seconds >= 3600} />)}
      </b>{" "}
      {down && <span class="gauge"></span>}
    </span>
  );
}

/** Such as 03:07. */
function minutesText(seconds: number): string {
  return [Math.floor(seconds / 60), seconds % 60].map((part) => `${part}`.padStart(2, "0")).join(":");
}

function Countdown({ seconds }: { seconds: number }): JSX.Element {
  const units = [1000, 100, 10].filter((unit) => unit <= seconds);
  return <span class="wheels" aria-hidden="true">{[...units, 1].map((unit) => <Wheel unit={unit} />)}</span>;
}

/** After an hour it makes room for a third digit of minutes. */
function Stopwatch({ hours }: { hours: boolean }): JSX.Element {
  return (
    <span class="wheels" aria-hidden="true">
      {hours && <Wheel unit={6000} />}
      <Wheel unit={600} />
      <Wheel unit={60} />
      <i class="colon"></i>
      <Wheel unit={10} base={6} />
      <Wheel unit={1} />
    </span>
  );
}

/** One digit, which counts `unit`s of seconds up to `base`. */
function Wheel({ unit, base = 10 }: { unit: number; base?: number }): JSX.Element {
  return <i style={cssVariables({ unit, base })}></i>;
}
