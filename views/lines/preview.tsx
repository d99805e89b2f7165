import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinesView } from "../../core/lines/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import { useUi } from "../ui.ts";
import { RoutesLoader } from "./routes.tsx";

/** The colours of the next balls. With none, as before Start or on a full board of Lines 98, it is invisible. */
export function Preview({ scene: { view } }: { scene: Pick<Scene<LinesView>, "view"> }): JSX.Element {
  const { hud, pieces } = useUi().t.lines;
  return (
    <div id="aside" class={view.next.length > 0 ? "next lines" : "next lines none"}>
      <span>{hud.next}</span> {view.next.map((color) => {
        const { name, label } = pieces[color - 1];
        return <i data-face={color} role="img" aria-label={name} translate="no">{label}</i>;
      })}
      <RoutesLoader view={view} />
    </div>
  );
}
