import type { Scene } from "../../core/play/scene.ts";
import type { Asset } from "../assets.ts";
import { FILES } from "../files.ts";
import type { Ui } from "../ui.ts";
import type { Presenter } from "./presenter.ts";

/** The style sheets that one game needs, beyond those of every page. */
export function sheetsOf(ui: Ui, presenter: Presenter, scene: Scene): Asset[] {
  const isOversize = presenter.classes(scene).includes("oversize");
  return [
    ...isOversize ? [FILES.oversize] : [],
    ...presenter.sheets(ui, scene.mode, scene.options),
    ...presenter.boardSheets?.(scene.view) ?? [],
  ];
}
