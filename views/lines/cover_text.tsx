import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinesView } from "../../core/lines/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";

/** What the board's cover says before Start. Only a sprint has that cover, so there is always a clock. */
export function CoverText({ scene }: { scene: Scene<LinesView> }): JSX.Element {
  const { t } = useUi(), { limitMs, usedMs } = scene.view.clock!;
  return (
    <>
      <Pieces puzzle="lines" kinds={[1, 1, 1]} />
      <h2>{t.cover.ready}</h2>
      <p>{t.lines.instruction}</p>
      <p class="muted">{t.lines.sprintTerms(Math.ceil((limitMs - usedMs) / 1000))}</p>
    </>
  );
}
