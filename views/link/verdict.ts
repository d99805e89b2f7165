import { secondsOf } from "../../core/base/time.ts";
import type { LinkView } from "../../core/link/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Verdict } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";

export function verdict(t: Catalogue, scene: Scene<LinkView>): Verdict {
  const { result } = t.link;
  const { status, clock, points, pairsLeft } = scene.view;
  const won = status === "won";
  return {
    title: won ? result.won : isTimeUp(scene) ? t.result.timeUp : t.result.ended,
    happy: won,
    account: [
      !won && pairsLeft > 0 && result.pairsLeft(pairsLeft),
      won && clock && result.secondsUsed(secondsOf(clock.usedMs)),
      points.bonus > 0 && result.bonus(points.bonus),
      points.spent > 0 && result.spent(points.spent),
    ],
  };
}

export function isTimeUp({ clock }: Scene<LinkView>): boolean {
  return clock?.counts === "down" && clock.usedMs >= clock.limitMs;
}

export function progress(
  t: Catalogue,
  { view: { status, score, pairsLeft }, facts }: Scene<LinkView>,
): string[] {
  if (status === "ready") return [t.menu.notStarted];
  const points = `${score} ${t.result.points(score)}`;
  if (pairsLeft > 0) return [points, t.link.result.pairsLeft(pairsLeft)];
  return status === "won" && "seconds" in facts ? [points, t.scores.seconds(facts.seconds)] : [points];
}
