import type { JSX } from "hono/jsx/jsx-runtime";
import { LAST_LEVEL, levelRules } from "../../core/link/levels.ts";
import type { Badges } from "../../core/base/puzzle.ts";
import { isLevelCleared } from "../../core/link/modes/levels.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";
import { ShiftIcon } from "./shift.tsx";

const RUN = { game: "link", mode: "levels" };

export function LevelsPage({ badges }: { badges: Badges }): JSX.Element {
  const { levels: words, modes } = useUi().t.link;
  const levels = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1);
  const cleared = levels.filter((level) => isLevelCleared(badges, level));
  return (
    <Page title={modes.levels} description={words.about} here="/levels">
      <section class="panel">
        <p>{words.about}</p>
        <NewGame fields={RUN} class="button primary large">
          <Icon name="resume" /> {words.run}
        </NewGame>
      </section>
      <section class="card">
        <h2>{words.progress(cleared.length, LAST_LEVEL)}</h2>
        <p class="muted">{words.practise}</p>
        <ol class="level-map wide">
          {levels.map((level) => <Level level={level} cleared={cleared.includes(level)} />)}
        </ol>
      </section>
    </Page>
  );
}

function Level({ level, cleared }: { level: number; cleared: boolean }): JSX.Element {
  const t = useUi().t.link;
  const { shift } = levelRules(level);
  return (
    <li data-cleared={cleared ? "" : undefined}>
      <NewGame fields={{ ...RUN, level: `${level}`, practice: "on" }} class="entry">
        <b>{level}</b> <ShiftIcon shift={shift} />
        {cleared && (
          <span class="tick">
            <Icon name="check" />
          </span>
        )}
        <span class="unseen">{t.shifts[shift][0]} {cleared && t.levels.cleared}</span>
      </NewGame>
    </li>
  );
}
