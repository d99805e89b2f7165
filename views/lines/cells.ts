import type { LinesView } from "../../core/lines/view.ts";
import type { Decoration } from "../board/cell.tsx";
import { cssVariables } from "../board/style.ts";
import { timelineOf } from "./timeline.ts";

export function decorations(view: LinesView): Map<number, Decoration> {
  const { move, unreachable, hint, hintRoute, selected, event } = view;
  const all = new Map<number, Decoration>();
  for (const [cell, { mark, at }] of move ? timelineOf(move).appear : []) {
    all.set(cell, { class: mark, style: cssVariables({ at: `${at}ms` }) });
  }
  for (const cell of hintRoute.slice(1, -1)) all.set(cell, { class: "route" });
  for (const cell of unreachable) all.set(cell, { class: "unreachable" });
  if (selected !== null && event === "unreachable") all.set(selected, { class: "refused" });
  if (hint) {
    all.set(hint.from, { hint: "from" });
    all.set(hint.to, { ...all.get(hint.to), hint: "to" });
  }
  return all;
}
