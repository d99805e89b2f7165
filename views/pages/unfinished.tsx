import type { JSX } from "hono/jsx/jsx-runtime";
import type { PublicSetup } from "../../core/play/scene.ts";
import { cursorText } from "../../core/players/cursor.ts";
import type { OwnGame } from "../../core/players/own_games.ts";
import { cursorOf, UNFINISHED_PAGE } from "../../core/players/unfinished.ts";
import css from "../../static/css/unfinished.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { dateOfDay, shortDate } from "../players/dates.ts";
import { Thumbnail } from "../players/thumbnail.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { roomUrl } from "../rooms/urls.ts";
import { useUi } from "../ui.ts";
import { withQuery } from "../urls.ts";

export const UNFINISHED_SHEET = styleSheet("unfinished.css", css);

export interface Discarded {
  readonly id: string;
  readonly setup: PublicSetup;
}

interface ListProps {
  /** A page of them, and one more if there are more. */
  games: readonly OwnGame[];
  /** The page to which a discard leads back. */
  here?: string;
}

/** The one game that the menu shows outside its folds. Its bin is in `FoldedGames`, so that it is one control. */
export function GameToContinue({ game }: { game: OwnGame }): JSX.Element {
  return (
    <div class="unfinished latest">
      <ul>
        <li class="waiting-game">
          <GameLink game={game} lead={useUi().t.menu.continue} />
        </li>
      </ul>
    </div>
  );
}

/** The menu's list of games. Those that the menu has `linked` already get only a button to discard them. */
export function FoldedGames(
  { games, linked }: ListProps & { linked: readonly (OwnGame | undefined)[] },
): JSX.Element | null {
  const { unfinished } = useUi().t.me, page = games.slice(0, UNFINISHED_PAGE);
  const others = page.filter((game) => !linked.includes(game));
  const discardable = page.filter((game) => linked.includes(game) && !game.scene.match);
  if (others.length + discardable.length === 0) return null;
  return (
    <section class="unfinished">
      <h2>{unfinished.title}</h2>
      {discardable.map((game) => <Discard game={game} here="/" labelled />)}
      {others.length > 0 && <ul>{others.map((game) => <Row game={game} here="/me/games" />)}</ul>}
      <Older games={games} />
    </section>
  );
}

export function UnfinishedPage(
  { games, discarded, here = "/me/games" }: ListProps & { discarded?: Discarded },
): JSX.Element {
  const { unfinished } = useUi().t.me;
  return (
    <Page title={unfinished.title} here={offeringUndo(here, discarded?.id)} dated sheets={[UNFINISHED_SHEET]}>
      {discarded && <UndoDiscard {...discarded} here={here} />}
      <section class="unfinished">
        {games.length > 0
          ? <ul>{games.slice(0, UNFINISHED_PAGE).map((game) => <Row game={game} here={here} />)}</ul>
          : <p class="card vacant">{unfinished.empty}</p>}
        <Older games={games} />
      </section>
    </Page>
  );
}

/** The address at which a page offers to bring this game back. */
export function offeringUndo(path: string, id?: string): string {
  return id ? withQuery(path, `${new URLSearchParams({ discarded: id })}`) : path;
}

export function UndoDiscard({ id, setup, here }: Discarded & { here: string }): JSX.Element {
  const { t } = useUi(), { discarded, restore } = t.me.unfinished;
  return (
    <form class="discarded" method="post" action="/me/restore">
      <HiddenFields fields={{ id, back: here }} />
      <p role="status">{discarded(PRESENTERS[setup.puzzle].title(t, setup))}</p>
      <button type="submit" class="button guarded">
        <Icon name="undo" /> {restore}
      </button>
    </form>
  );
}

function Older({ games }: ListProps): JSX.Element | null {
  const { older } = useUi().t.me.history;
  if (games.length <= UNFINISHED_PAGE) return null;
  const next = `/me/games?before=${cursorText(cursorOf(games[UNFINISHED_PAGE - 1]))}`;
  return <a class="button" rel="next" href={next}>{older}</a>;
}

function Row({ game, here }: { game: OwnGame; here: string }): JSX.Element {
  return (
    <li class="waiting-game">
      <GameLink game={game} /> {!game.scene.match && <Discard game={game} here={here} />}
    </li>
  );
}

function GameLink({ game, lead }: { game: OwnGame; lead?: string }): JSX.Element {
  const ui = useUi(), { t } = ui, { id, scene, touched } = game;
  const presenter = PRESENTERS[scene.puzzle], title = presenter.title(t, scene);
  // A set, because a note such as the level can come from both the options and the progress.
  const notes = new Set([
    ...scene.clock?.running ? [t.me.unfinished.running] : [],
    ...scene.challenge ? [t.challenges.title] : [],
    ...scene.overdue ? [t.daily.ofDate(dateOfDay(ui, scene.day))] : [],
    ...presenter.progress(t, scene),
    ...presenter.options(t, scene),
  ]);
  return (
    <a href={scene.match ? roomUrl(scene.match.room) : `/g/${id}`}>
      <Thumbnail scene={scene} />
      <b>{lead && <span>{`${lead} `}</span>}{title}</b>{" "}
      <small>
        <time datetime={new Date(touched).toISOString()}>{shortDate(ui, touched)}</time>
        {[...notes].map((words) => ` · ${words}`)}
      </small>
    </a>
  );
}

function Discard(
  { game: { id, scene }, here, labelled }: { game: OwnGame; here: string; labelled?: boolean },
): JSX.Element {
  const { t } = useUi(), { discard, discardOf } = t.me.unfinished;
  const label = discardOf(PRESENTERS[scene.puzzle].title(t, scene));
  return (
    <form class="bare" method="post" action="/me/discard">
      <HiddenFields fields={{ id, back: here }} />
      <button
        type="submit"
        class={labelled ? "button guarded" : "tool guarded"}
        title={discard}
        aria-label={label}
      >
        <Icon name="trash" /> {labelled ? label : <span class="unseen">{discard}</span>}
      </button>
    </form>
  );
}
