import type { LinesView } from "../../core/lines/view.ts";
import type { Decoration } from "../board/cell.tsx";
import { cssVariables } from "../board/style.ts";
import type { Ui } from "../ui.ts";
import { timingOf } from "./timing.ts";

export function decorations(view: LinesView, { t, settings }: Ui): Map<number, Decoration> {
  const { move, unreachable, hint, hintRoute, selected, event } = view;
  const all = new Map<number, Decoration>();
  const timing = move && timingOf(move, settings.speed);
  for (const [cell, { mark, at }] of timing?.appear ?? []) {
    all.set(cell, {
      class: mark === "grow" && view.landing ? "swell" : mark,
      style: cssVariables({ at: `${at}ms` }),
    });
  }
  for (const cell of hintRoute.slice(1, -1)) all.set(cell, { class: "route" });
  for (const cell of unreachable) all.set(cell, { class: "unreachable" });
  if (selected !== null && event === "unreachable") all.set(selected, { class: "refused" });
  if (hint) {
    all.set(hint.from, { hint: "from" });
    all.set(hint.to, { ...all.get(hint.to), hint: "to" });
  }
  view.landing?.forEach((cell, i) => {
    const color = view.next[i], at = timing?.previewAt;
    all.set(cell, {
      ...at !== undefined && { class: "grow", style: cssVariables({ at: `${at}ms` }) },
      ...all.get(cell),
      landing: color,
      words: t.lines.landing(t.lines.pieces[color - 1]),
    });
  });
  return all;
}
