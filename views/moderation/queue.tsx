import type { JSX } from "hono/jsx/jsx-runtime";
import type { HeldResult } from "../../core/leaderboards/held.ts";
import type { LogLine } from "../../core/moderation/log.ts";
import type { Case, CaseResult, Queue } from "../../core/moderation/queue.ts";
import type { Target } from "../../core/moderation/target.ts";
import { LEADERBOARDS } from "../../core/puzzles.ts";
import type { Catalogue } from "../messages/en.ts";
import { OwnerPage } from "../owner/page.tsx";
import { leaderboardName } from "../pages/board_tabs.tsx";
import { dateAndTime } from "../players/dates.ts";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { LoggedDecision } from "./log.tsx";
import { Decide, MODERATION_SHEET, PlayerName, sourceUrl, WatchLink } from "./parts.tsx";

interface QueueProps {
  queue: Queue;
  /** When the page was made. "Dismiss" leaves any complaint that comes in later. */
  now: number;
  /** The decision that was just made or undone. */
  done?: LogLine;
  /** What the owner looked up. Null if nothing was found. */
  found?: Case | null;
}

export function QueuePage({ queue, now, done, found }: QueueProps): JSX.Element {
  const words = useUi().t.moderation.queue, { cases, held } = queue, seen = `${now}`;
  return (
    <OwnerPage tab="/admin/queue" sheets={[MODERATION_SHEET]}>
      {done && (
        <div id="done" class="card" role="status">
          <LoggedDecision line={done} />
        </div>
      )}
      <Search found={found} />
      <section id="reports" class="card">
        <h2>{words.reported}</h2>
        {cases.length === 0 && <p class="muted">{words.noReports}</p>}
        {cases.map((item) => <PlayerCase item={item} seen={seen} />)}
        {queue.moreCases && <p class="muted">{words.more}</p>}
        {cases.length > 1 && (
          <div class="choices">
            <Decide action="dismissAll" fields={{ seen }} />
          </div>
        )}
      </section>
      <section id="held" class="card">
        <h2>{words.held}</h2>
        <p class="muted">{held.length > 0 ? words.heldNote : words.noHeld}</p>
        {held.map((result) => <Held result={result} />)}
        {queue.moreHeld && <p class="muted">{words.more}</p>}
      </section>
    </OwnerPage>
  );
}

function Search({ found }: Pick<QueueProps, "found">): JSX.Element {
  const words = useUi().t.moderation.queue;
  return (
    <section id="search" class="card">
      <form class="look-up" action="/admin/queue">
        <label class="field">
          <b>{words.find}</b>
          {/* What was typed is not repeated, because the owner may have pasted a game's secret address. */}
          <input name="find" placeholder={words.findHint} autocomplete="off" required />
        </label>
        <button type="submit" class="button">{words.findButton}</button>
      </form>
      {found && <PlayerCase item={found} />}
      {found === null && <p class="field-error" role="alert">{words.notFound}</p>}
    </section>
  );
}

/** Without `seen` it was looked up, and there are no complaints to dismiss. */
function PlayerCase({ item, seen }: { item: Case; seen?: string }): JSX.Element {
  const words = useUi().t.moderation.queue,
    { player, name, banned, nameComplaints, rowComplaints, results } = item;
  // A result's own source is offered beside that result.
  const offersSource = item.hasSource && !results.some(({ entry }) => entry?.source);
  return (
    <article class="case" data-player={player}>
      <div class="item">
        <p>
          <b class="player">
            <PlayerName name={name} />
          </b>{" "}
          {banned && <mark>{words.banned}</mark>}{" "}
          {nameComplaints > 0 && <mark>{words.nameReports(nameComplaints)}</mark>}{" "}
          {rowComplaints > 0 && <mark>{words.resultReports(rowComplaints)}</mark>}
          <small translate="no">{player}</small>
        </p>
        <div class="choices">
          {(name || nameComplaints > 0 || !seen) && <Decide action="resetName" fields={{ player }} />}
          <Decide action={banned ? "unban" : "ban"} fields={{ player }} />
          {offersSource && <SourceLink target={{ player }} />}
          {seen && <Decide action="dismiss" fields={{ player, seen }} />}
        </div>
      </div>
      {results.map((result) => <Result result={result} />)}
    </article>
  );
}

function Result({ result: { replay, complaints, entry } }: { result: CaseResult }): JSX.Element {
  const ui = useUi(), { t } = ui, words = t.moderation.queue;
  return (
    <div class="item reported-game" data-replay={replay}>
      <p>
        {entry ? <Score {...entry} /> : words.unranked}{" "}
        {complaints > 0 && <mark>{words.resultReports(complaints)}</mark>}{" "}
        {entry?.hidden && <mark>{words.removed}</mark>} {entry?.held && <mark>{words.isHeld}</mark>}
        {entry && <small>{dateAndTime(ui, entry.at)}</small>}
      </p>
      <div class="choices">
        <WatchLink replay={replay} />
        {entry?.held && <Decide action="approve" fields={{ replay }} />}
        {entry && !entry.hidden && <Decide action="remove" fields={{ replay }} />}
        {entry?.source && <SourceLink target={{ replay }} />}
      </div>
    </div>
  );
}

function Held({ result }: { result: HeldResult }): JSX.Element {
  const ui = useUi(), { replay, player, name, at, source } = result;
  return (
    <article class="case item" data-replay={replay}>
      <p>
        <b class="player">
          <PlayerName name={name} />
        </b>{" "}
        <Score {...result} />
        <small>{[effortOf(ui.t, result), dateAndTime(ui, at)].filter(Boolean).join(" · ")}</small>
      </p>
      <div class="choices">
        <WatchLink replay={replay} />
        <Decide action="approve" fields={{ replay }} />
        <Decide action="remove" fields={{ replay }} />
        <Decide action="ban" fields={{ player }} />
        {source && <SourceLink target={{ replay }} />}
      </div>
    </article>
  );
}

function Score({ score, leaderboard }: Pick<HeldResult, "score" | "leaderboard">): JSX.Element {
  const { t } = useUi(), board = LEADERBOARDS.find((board) => board.leaderboard === leaderboard);
  return (
    <span>
      <b>{score}</b> {board && `· ${leaderboardName(t, board)}`}
    </span>
  );
}

/** Such as "Time 0:07". */
function effortOf(t: Catalogue, { leaderboard, facts }: HeldResult): string | undefined {
  const puzzle = LEADERBOARDS.find((board) => board.leaderboard === leaderboard)?.puzzle;
  return puzzle && `${PRESENTERS[puzzle].effortHeading(t)} ${PRESENTERS[puzzle].effort(t, facts).value}`;
}

function SourceLink({ target }: { target: Target }): JSX.Element {
  return <a class="button" href={sourceUrl(target)}>{useUi().t.moderation.buttons.banSource}</a>;
}
