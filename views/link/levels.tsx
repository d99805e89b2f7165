import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import { LAST_LEVEL, levelRules } from "../../core/link/levels.ts";
import { isLevelCleared } from "../../core/link/modes/levels.ts";
import type { OwnGame } from "../../core/players/own_games.ts";
import css from "../../static/css/levels.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Entry } from "../parts/entry.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";
import { scoresUrl } from "../urls.ts";
import { chapterStyle } from "./map_art.tsx";
import { ShiftIcon } from "./shift.tsx";

const SHEET = styleSheet("levels.css", css);
const RUN = { game: "link", mode: "levels" };
const LEVELS = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1);
const LEVELS_PER_ROW = 5;
const MOUNTAINS = chapterStyle(1);

interface Run {
  readonly id: string;
  readonly level: number;
  readonly score: number;
}

function runOf({ id, scene: { view, facts: { level } } }: OwnGame): Run {
  // A run that waits at "Level cleared" goes on with the next level.
  return { id, level: view.status === "won" ? level + 1 : level, score: view.score };
}

export function LevelsPage({ badges, game }: { badges: Badges; game?: OwnGame }): JSX.Element {
  const { levels: words, modes } = useUi().t.link;
  const cleared = LEVELS.filter((level) => isLevelCleared(badges, level)), run = game && runOf(game);
  return (
    <Page title={modes.levels} description={words.about} here="/levels" sheets={[SHEET]}>
      <RunCard run={run} />
      <section class="card climb">
        <header>
          <h2 id="progress">{words.progress(cleared.length, LAST_LEVEL)}</h2>
          <progress value={cleared.length} max={LAST_LEVEL} aria-labelledby="progress"></progress>
        </header>
        <ol class="trail wide">
          {LEVELS.map((level) => (
            <Level level={level} cleared={cleared.includes(level)} reached={level === run?.level} />
          ))}
        </ol>
        <p class="muted">{words.practise}</p>
      </section>
    </Page>
  );
}

function RunCard({ run }: { run?: Run }): JSX.Element {
  const { link: { levels }, home, result, scores } = useUi().t;
  return (
    <section class="card run" style={MOUNTAINS}>
      <p>{levels.about}</p>
      {run && (
        <a class="entry primary" href={`/g/${run.id}`}>
          <Entry
            name={home.run.continue}
            note={`${levels.number(run.level)} · ${run.score} ${result.points(run.score)}`}
          />
        </a>
      )}
      <div class="starts">
        <NewGame fields={RUN} class={run ? "button" : "button primary"}>
          <Icon name="resume" /> {run ? home.run.another : levels.run}
        </NewGame>
        <a class="button" href={scoresUrl("link-levels")} title={scores.title}>
          <Icon name="trophy" /> <span class="unseen">{scores.title}</span>
        </a>
      </div>
    </section>
  );
}

/** The trail runs right along one row, and left along the next. */
function placeOf(level: number): string {
  const row = Math.floor((level - 1) / LEVELS_PER_ROW), along = (level - 1) % LEVELS_PER_ROW;
  const leftward = row % 2 === 1;
  return `grid-area:${row + 1}/${leftward ? LEVELS_PER_ROW - along : along + 1};--way:${leftward ? -1 : 1}`;
}

function Level(
  { level, cleared, reached }: { level: number; cleared: boolean; reached: boolean },
): JSX.Element {
  const { link: { levels, shifts }, home } = useUi().t;
  const { shift, kinds, seconds } = levelRules(level);
  return (
    <li
      data-cleared={cleared ? "" : undefined}
      aria-current={reached ? "step" : undefined}
      style={placeOf(level)}
      title={levels.terms(level, kinds, seconds)}
    >
      <NewGame fields={{ ...RUN, level: `${level}`, practice: "on" }} class="entry">
        <b>{level}</b> <ShiftIcon shift={shift} />
        {(cleared || level === LAST_LEVEL) && (
          <span class="badge">
            <Icon name={level === LAST_LEVEL ? "crown" : "check"} />
          </span>
        )}
        <span class="unseen">{shifts[shift][0]} {cleared && levels.cleared} {reached && home.run.here}</span>
      </NewGame>
    </li>
  );
}
