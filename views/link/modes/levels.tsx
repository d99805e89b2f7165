import type { JSX } from "hono/jsx/jsx-runtime";
import { levelRules } from "../../../core/link/levels.ts";
import { Resign } from "../../game/controls.tsx";
import { Icon } from "../../parts/icon.tsx";
import { useUi } from "../../ui.ts";
import { ShiftNote } from "../shift.tsx";
import { isTimeUp } from "../verdict.ts";
import type { ModePresenter } from "./mode.ts";

export const levels: ModePresenter = {
  options: (t, { level, practice }) => [
    ...level === "1" ? [] : [t.link.levels.number(Number(level))],
    ...practice ? [t.me.history.practice] : [],
  ],
  heading: (t, { level }) => t.link.levels.number(level),
  figures: (t, { view }) => [{ name: "level", label: t.link.hud.level, value: view.level }],
  verdict({ link: { result } }, scene, usual) {
    const { status, level, score } = scene.view;
    if (status === "won") {
      return { ...usual, title: scene.finished ? result.lastLevel : result.levelCleared(level) };
    }
    const title = isTimeUp(scene) ? usual.title : result.runEnded;
    const { clearedScore = 0, practice } = scene;
    const counted = clearedScore > 0 && clearedScore !== score && !practice && result.counted(clearedScore);
    return { ...usual, title, account: [result.reached(level), ...usual.account, counted] };
  },
  onward: ({ finished, view }, url) => finished ? undefined : <NextLevel level={view.level + 1} url={url} />,
  progress: (t, { view }, usual) => [t.link.levels.number(view.level), ...usual],
};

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
