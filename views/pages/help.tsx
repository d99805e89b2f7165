import type { JSX } from "hono/jsx/jsx-runtime";
import { type AnyView, PUZZLE_NAMES } from "../../core/puzzles.ts";
import helpCss from "../../static/css/help.css" with { type: "text" };
import pictureCss from "../../static/css/picture.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Board } from "../board/board.tsx";
import { BattleHelp } from "../battle/help.tsx";
import { BATTLE_SHEET } from "../battle/parts.tsx";
import { messageOf, Notice } from "../game/notice.tsx";
import type { HelpTopic, Message } from "../game/presenter.ts";
import { HelpSection } from "../parts/help_section.tsx";
import { Page, ToolLink } from "../parts/page.tsx";
import { SoundButton } from "../parts/sound.tsx";
import { allBoardSheets, allSheets, PRESENTERS } from "../puzzles.ts";
import { RoomsHelp } from "../rooms/help.tsx";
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
          <HelpSection id={puzzle} title={t[puzzle].name}>
            <presenter.Help practice={<Practice back={back} {...practised} />} />
          </HelpSection>
        );
      })}
      <HelpSection id="dailies" title={t.daily.title} paragraphs={help.dailies} />
      <HelpSection id="play-now" title={t.playNow.name} paragraphs={t.playNow.help} />
      <RoomsHelp />
      <BattleHelp />
      <HelpSection id="together" title={t.together.title} paragraphs={t.together.help} />
      <HelpSection id="challenges" title={t.challenges.all} paragraphs={t.challenges.help} />
      <HelpSection
        id="reviews"
        title={t.review.title}
        paragraphs={[t.review.help.about]}
        points={t.review.help.points}
      />
      <HelpSection
        id="trainer"
        title={t.trainer.title}
        paragraphs={[t.trainer.help.about]}
        points={t.trainer.help.points}
      />
      <HelpSection id="sounds" title={help.soundsTitle} paragraphs={help.sounds} />
      <HelpSection id="easy" title={t.easy.title} paragraphs={t.easy.help} />
      <HelpSection id="keys" title={help.keysTitle}>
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
      </HelpSection>
      <HelpSection id="your-games" title={help.fairTitle} paragraphs={help.fair}>
        <AboutLink />
        <p class="muted">{help.credit}</p>
      </HelpSection>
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
