import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinkView } from "../../core/link/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";
import { presenterOf } from "./modes/presenters.ts";
import { ShiftNote } from "./shift.tsx";
import { TwistNote } from "./twists.tsx";

export function CoverText({ scene }: { scene: Scene<LinkView> }): JSX.Element {
  const { t } = useUi(), { instruction, cover } = t.link;
  const { view } = scene, { clock, shift } = view, { heading, Terms } = presenterOf(view.mode);
  return (
    <>
      <Pieces puzzle="link" kinds={[1, 1]} />
      <h2>{heading?.(t, view) ?? t.cover.ready}</h2>
      {/* A player who has come as far as the Journey's twists knows the rule, and a phone has no room for both. */}
      {!(view.twist && view.journey) && <p>{instruction}</p>}
      {shift !== "none" && (
        <p>
          <ShiftNote shift={shift} />
        </p>
      )}
      {view.twist && !view.twist.endedIn && (
        <p>
          <TwistNote name={view.twist.name} />
        </p>
      )}
      {Terms ? <Terms scene={scene} /> : (
        <p class="muted">
          {cover.terms(view.pairsLeft, clock && Math.ceil((clock.limitMs - clock.usedMs) / 1000))}
        </p>
      )}
    </>
  );
}
