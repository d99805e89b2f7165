import { dateText } from "../../core/base/time.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Ui } from "../ui.ts";
import type { Presenter } from "./presenter.ts";

/** A daily result to send to friends. It gives nothing of the deal away. */
export function dailySummary({ t, origin }: Ui, presenter: Presenter, scene: Scene, streak: number): string {
  const facts = [
    ...presenter.progress(t, scene),
    ...scene.firstTry ? [scene.aided && t.daily.aided, scene.overdue && t.daily.late] : [t.hud.unranked],
    streak > 0 && t.daily.streak(streak),
  ];
  return [
    `${t.site.name} · ${presenter.title(t, scene)} ${dateText(scene.day)}`,
    facts.filter(Boolean).join(" · "),
    presenter.paceStrip?.(scene),
    `${origin}/daily`,
  ].filter(Boolean).join("\n");
}
