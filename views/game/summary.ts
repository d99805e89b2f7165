import { dateText } from "../../core/base/time.ts";
import { dayIn } from "../../core/base/zones.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Catalogue } from "../messages/en.ts";
import { sharedAddress } from "../parts/link_preview.tsx";
import type { Ui } from "../ui.ts";
import { archiveUrl } from "../urls.ts";
import type { Presenter } from "./presenter.ts";

/** How far a daily game has come, and why a first try's result is not on the leaderboard, if it is not. */
export function dailyFacts(t: Catalogue, presenter: Presenter, scene: Scene): string[] {
  const { firstTry, finished, aided, overdue, held } = scene;
  const reasons = [aided && t.daily.aided, overdue && t.daily.late, held && t.daily.held];
  return [
    ...presenter.progress(t, scene),
    ...firstTry && finished ? reasons.filter((reason) => reason !== false) : [],
  ];
}

/** A daily result to send to friends. It gives nothing of the deal away, and links to the page that offers its puzzle. */
export function dailySummary(ui: Ui, presenter: Presenter, scene: Scene, streak: number): string {
  const { t, zone } = ui, daysAgo = dayIn(zone, scene.now) - scene.day;
  // The streak is the present one, so it goes only with today's games, and with yesterday's first try, which can save it.
  const hasStreak = streak > 0 && daysAgo <= (scene.firstTry ? 1 : 0);
  const facts = [
    ...dailyFacts(t, presenter, scene),
    !scene.firstTry && t.hud.unranked,
    hasStreak && t.daily.streak(streak),
  ];
  return [
    `${t.site.name} · ${presenter.title(t, scene)} ${dateText(scene.day)}`,
    facts.filter(Boolean).join(" · "),
    presenter.splitStrip?.(scene),
    sharedAddress(ui, { path: daysAgo > 0 ? archiveUrl(scene) : "/daily" }),
  ].filter(Boolean).join("\n");
}
