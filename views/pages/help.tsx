import type { JSX } from "hono/jsx/jsx-runtime";
import { type AnyView, PUZZLE_NAMES } from "../../core/puzzles.ts";
import helpCss from "../../static/css/help.css" with { type: "text" };
import pictureCss from "../../static/css/picture.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Board } from "../board/board.tsx";
import { BattleHelp } from "../battle/help.tsx";
import { BATTLE_SHEET } from "../battle/parts.tsx";
import { ChallengesHelp } from "../challenges/help.tsx";
import { messageOf, Notice } from "../game/notice.tsx";
import type { HelpTopic, Message } from "../game/presenter.ts";
import { TrainerHelp } from "../lines_trainer/help.tsx";
import { Page, ToolLink } from "../parts/page.tsx";
import { SoundButton } from "../parts/sound.tsx";
import { allBoardSheets, allSheets, PRESENTERS } from "../puzzles.ts";
import { PlayNowHelp } from "../play_now/help.tsx";
import { ReviewHelp } from "../reviews/help.tsx";
import { RoomsHelp } from "../rooms/help.tsx";
import { TogetherHelp } from "../together/help.tsx";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";
import { AboutLink } from "./about.tsx";

const SHEET = styleSheet("help.css", pictureCss, helpCss);

export interface Practised {
  readonly view: AnyView;
  readonly clicks: number;
  /** The board before this one was lost. */
  readonly restarted?: boolean;
}

export function HelpPage({ practice, back }: { practice: readonly Practised[]; back?: string }): JSX.Element {
  const ui = useUi(), { t } = ui, { help } = t;
  return (
    <Page
      title={help.title}
      description={help.about}
      here={leadingBack("/help", back)}
      back={back}
      tools={
        <>
          <SoundButton back="/help" /> <ToolLink href="#contents" icon="contents" label={help.contents} />
        </>
      }
      sheets={[...allSheets(ui), SHEET, BATTLE_SHEET, ...allBoardSheets()]}
    >
      <Contents />
      {practice.map((practised) => {
        const { puzzle } = practised.view, presenter = PRESENTERS[puzzle];
        return (
          <section id={puzzle} class="card">
            <h2>{t[puzzle].name}</h2>
            <presenter.Help practice={<Practice back={back} {...practised} />} />
          </section>
        );
      })}
      <section id="dailies" class="card">
        <h2>{t.daily.title}</h2>
        {help.dailies.map((paragraph) => <p>{paragraph}</p>)}
      </section>
      <PlayNowHelp />
      <RoomsHelp />
      <BattleHelp />
      <TogetherHelp />
      <ChallengesHelp />
      <ReviewHelp />
      <TrainerHelp />
      <section id="sounds" class="card">
        <h2>{help.soundsTitle}</h2>
        {help.sounds.map((paragraph) => <p>{paragraph}</p>)}
      </section>
      <section id="easy" class="card">
        <h2>{t.easy.title}</h2>
        {t.easy.help.map((paragraph) => <p>{paragraph}</p>)}
      </section>
      <section id="keys" class="card">
        <h2>{help.keysTitle}</h2>
        <dl class="keys">
          {help.keys.map(([key, effect]) => (
            <>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{effect}</dd>
            </>
          ))}
        </dl>
      </section>
      <section id="your-games" class="card">
        <h2>{help.fairTitle}</h2>
        {help.fair.map((paragraph) => <p>{paragraph}</p>)}
        <AboutLink />
        <p class="muted">{help.credit}</p>
      </section>
    </Page>
  );
}

function Contents(): JSX.Element {
  const { t } = useUi(), { help } = t;
  const topics: HelpTopic[] = [
    ...PUZZLE_NAMES.map((puzzle): HelpTopic => [puzzle, t[puzzle].name, PRESENTERS[puzzle].helpTopics(t)]),
    ["dailies", t.daily.title],
    ["play-now", t.playNow.name],
    ["rooms", t.rooms.help.title, [["parties", t.rooms.party.help.title]]],
    ["battle", t.battle.name],
    ["together", t.together.title],
    ["challenges", t.challenges.all],
    ["reviews", t.review.title],
    ["trainer", t.trainer.title],
    ["sounds", help.soundsTitle],
    ["easy", t.easy.title],
    ["keys", help.keysTitle],
    ["your-games", help.fairTitle],
  ];
  return (
    <nav id="contents" class="card" aria-labelledby="contents-title">
      <h2 id="contents-title">{help.contents}</h2>
      <Topics topics={topics} />
    </nav>
  );
}

function Topics({ topics }: { topics: readonly HelpTopic[] }): JSX.Element {
  return (
    <ul>
      {topics.map(([id, title, parts]) => (
        <li class={parts && "has-parts"}>
          <a href={`#${id}`}>{title}</a>
          {parts && <Topics topics={parts} />}
        </li>
      ))}
    </ul>
  );
}

interface PracticeProps extends Practised {
  back?: string;
  /** The browser did not keep the cookie with the earlier clicks. */
  forgotten?: boolean;
}

/** A tiny game in the page. Like `#game` it is a form that htmx posts and morphs, one click after another. */
export function Practice({ back, view, clicks, restarted, forgotten }: PracticeProps): JSX.Element {
  const ui = useUi(), { t } = ui, presenter = PRESENTERS[view.puzzle];
  const message: Message = forgotten
    ? { text: t.help.noCookies, tone: "warning" }
    : restarted
    ? { text: t.help.filled, tone: "advice", sound: "lose" }
    : messageOf(ui, presenter, view);
  const name = `practice-${view.puzzle}`, url = leadingBack(`/help/${view.puzzle}`, back);
  return (
    <form
      id={name}
      class="practice"
      method="post"
      action={url}
      hx-post={url}
      hx-swap="outerMorph"
      hx-sync="this:queue all"
    >
      <h3>{t.help.practice}</h3>
      {clicks > 0 && <input type="hidden" name="begun" value="on" />}
      <Board presenter={presenter} view={view} name={`${name}-board`} step={clicks} playable />
      {presenter.Aside && <presenter.Aside scene={{ view }} />}
      <Notice
        name={`${name}-notice`}
        turn={clicks}
        message={message}
        idle={view.status === "won" ? t.help.practised : t[view.puzzle].instruction}
      />
      <button type="submit" name="restart" value="on" class="button">{t.help.restart}</button>
    </form>
  );
}
