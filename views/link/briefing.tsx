import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinkView } from "../../core/link/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";
import { ShiftNote } from "./shift.tsx";

export function Briefing({ scene: { view } }: { scene: Scene<LinkView> }): JSX.Element {
  const { t } = useUi(), { levels, instruction, cover } = t.link;
  const { clock, shift } = view;
  return (
    <>
      <Pieces puzzle="link" kinds={[1, 1]} />
      <h2>{view.mode === "levels" ? levels.number(view.level) : t.cover.ready}</h2>
      <p>{instruction}</p>
      {shift !== "none" && (
        <p>
          <ShiftNote shift={shift} />
        </p>
      )}
      <p class="muted">
        {cover.terms(view.pairsLeft, clock && Math.ceil((clock.limitMs - clock.usedMs) / 1000))}
      </p>
    </>
  );
}
