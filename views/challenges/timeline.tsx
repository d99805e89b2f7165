import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { cssVariables } from "../board/style.ts";
import { useUi } from "../ui.ts";

type Timeline = NonNullable<Scene["timeline"]>;

/** The most points in the marker's easing curve. More would not be visible, and would enlarge the reply. */
const MOST_STOPS = 16;

/**
 * A bar that fills with the player's progress, and a marker that runs along it as the challenger did.
 * The challenger's game is the easing of one CSS animation. As with the clock, a new id starts it from this reply.
 */
export function TimelineBar({ scene }: { scene: Scene }): JSX.Element | null {
  const { timeline, clock } = scene, { challenges } = useUi().t;
  if (!timeline || !clock) return null;
  const last = Math.max(1, timeline.seconds.at(-1) ?? 0);
  return (
    <div
      id="timeline"
      class="timeline"
      role="img"
      aria-label={challenges.timeline}
      title={challenges.timeline}
    >
      <OwnProgress scene={scene} />
      <i
        id={`timeline-${clock.usedMs}`}
        class={clock.running ? "running" : undefined}
        style={cssVariables({ used: clock.usedMs, last, timeline: easingOf(timeline, last) })}
      >
      </i>
    </div>
  );
}

/** The one part that a click changes. */
export function OwnProgress({ scene: { timeline, progress } }: { scene: Scene }): JSX.Element {
  return <b id="timeline-own" style={cssVariables({ done: (progress / timeline!.goal).toFixed(3) })}></b>;
}

function easingOf({ goal, seconds }: Timeline, last: number): string {
  const every = Math.ceil(seconds.length / MOST_STOPS);
  const stops = seconds.flatMap((second, i) =>
    (seconds.length - 1 - i) % every
      ? []
      : `${((i + 1) / goal).toFixed(2)} ${Math.round(100 * second / last)}%`
  );
  return `linear(0,${stops.join() || 0})`;
}
