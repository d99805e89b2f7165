import type { JSX } from "hono/jsx/jsx-runtime";
import { secondsOf } from "../../core/link/game.ts";
import { levelRules } from "../../core/link/levels.ts";
import type { LinkView } from "../../core/link/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import { Resign } from "../game/controls.tsx";
import type { Verdict } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { ShiftNote } from "./shift.tsx";

export function verdict(t: Catalogue, scene: Scene<LinkView>): Verdict {
  const { result } = t.link;
  const { status, clock, points, pairsLeft, mode, level } = scene.view;
  const won = status === "won";
  return {
    title: titleOf(t, scene),
    happy: won,
    account: [
      !won && mode === "levels" && result.reached(level),
      !won && pairsLeft > 0 && result.pairsLeft(pairsLeft),
      won && clock && result.secondsUsed(secondsOf(clock.usedMs)),
      points.bonus > 0 && result.bonus(points.bonus),
      points.spent > 0 && result.spent(points.spent),
    ],
  };
}

function titleOf(t: Catalogue, { view: { status, mode, level }, clock, finished }: Scene<LinkView>): string {
  const { result } = t.link;
  if (status === "over") {
    if (clock && clock.usedMs >= clock.limitMs) return t.result.timeUp;
    return mode === "levels" ? result.runEnded : t.result.ended;
  }
  if (mode !== "levels") return result.won;
  return finished ? result.lastLevel : result.levelCleared(level);
}

export function onward({ finished, view }: Scene<LinkView>, url: string): JSX.Element | undefined {
  return finished ? undefined : <NextLevel level={view.level + 1} url={url} />;
}

function NextLevel({ level, url }: { level: number; url: string }): JSX.Element {
  const { t } = useUi();
  const { kinds, seconds, shift } = levelRules(level);
  return (
    <form id="onward" class="bare" method="post" action={url} hx-post={url} hx-include="#seen">
      <p class="coming">
        <b>{t.link.levels.terms(level, kinds, seconds)}</b> <ShiftNote shift={shift} />
      </p>
      <button type="submit" name="do" value="next" class="button primary">
        <Icon name="resume" /> {t.controls.next}
      </button>
      <Resign label={t.link.result.endRun} />
    </form>
  );
}
