import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Listed } from "../../core/challenges/standings.ts";
import type { Playing } from "../../core/play_now/headcount.ts";
import type { OwnGame } from "../../core/players/own_games.ts";
import type { Profile } from "../../core/players/profile.ts";
import { PUZZLE_NAMES } from "../../core/puzzles.ts";
import css from "../../static/css/menu.css" with { type: "text" };
import foldsCss from "../../static/css/menu_folds.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { ChallengeList } from "../challenges/list.tsx";
import { CHALLENGES_SHEET } from "../challenges/sheet.ts";
import { LANDING_NAMES } from "../landing/puzzles.ts";
import {
  type Discarded,
  FoldedGames,
  GameToContinue,
  offeringUndo,
  UndoDiscard,
  UNFINISHED_SHEET,
} from "../pages/unfinished.tsx";
import { Icon } from "../parts/icon.tsx";
import { LanguageSwitch } from "../parts/language_picker.tsx";
import { Page } from "../parts/page.tsx";
import { PlayNowEntry } from "../play_now/entry.tsx";
import { landingPath } from "../public_pages.ts";
import { allSheets } from "../puzzles.ts";
import type { WayBack } from "../rooms/back.tsx";
import { FriendsEntry, RoomCodeForm } from "../rooms/entry.tsx";
import { useUi } from "../ui.ts";
import { EASY_LINK } from "./easy_link.ts";
import { Fold, type MenuMode, ModeButton, ModeButtons } from "./modes.tsx";
import {
  BattleEntry,
  easyBoardToContinue,
  EasyPlay,
  isEasyBoard,
  journeyMode,
  LinesFold,
  LinkCard,
  menuModes,
} from "./puzzles.tsx";

const SHEET = styleSheet("menu.css", css, foldsCss);

interface MenuProps extends WayBack {
  games: readonly OwnGame[];
  discarded?: Discarded;
  profile: Profile;
  challenges: Listed;
  /** How many people are in Play now. */
  playing: Playing;
}

/**
 * The menu shows at most 12 controls: the language, one suggestion, five on Link's card, two folds and three places.
 * Everything else lies in a fold, two taps away.
 */
export function MenuPage(props: MenuProps): JSX.Element {
  const ui = useUi(), { t } = ui, { games, discarded, challenges } = props;
  const here = offeringUndo("/", discarded?.id), sheets = [...allSheets(ui), SHEET];
  if (games.length > 0 || discarded) sheets.push(UNFINISHED_SHEET);
  if (challenges.total > 0) sheets.push(CHALLENGES_SHEET);
  const isEasy = ui.settings.easy === "on";
  return (
    <Page
      layout="menu"
      here={here}
      dated={games.length > 0}
      sheets={sheets}
      shared={isEasy ? EASY_LINK : undefined}
      // The masthead holds the language switch, so that large text moves it along and never runs under it.
      bar={<Masthead here={here} />}
    >
      {isEasy ? <EasyMenu {...props} /> : <UsualMenu {...props} />}
      <nav class="places" aria-label={t.home.places}>
        <Place href="/scores" icon="trophy" name={t.scores.title} />
        <Place href="/settings" icon="settings" name={t.settings.title} />
        <Place href="/help" icon="help" name={t.help.title} />
      </nav>
    </Page>
  );
}

function Masthead({ here }: { here: string }): JSX.Element {
  const { site } = useUi().t;
  return (
    <header class="masthead">
      <h1>
        <span class="seal" lang={site.sealLanguage}>{site.seal}</span> {site.wordmark}
      </h1>
      <p>{site.motto}</p>
      <LanguageSwitch here={here} />
    </header>
  );
}

function UsualMenu(props: MenuProps): JSX.Element {
  const { t } = useUi(), { profile, games, discarded } = props, modes = menuModes(t, profile);
  const latest = discarded ? undefined : games.at(0);
  return (
    <>
      <Suggestion {...props} latest={latest} otherwise={journeyMode(t, profile)} />
      <LinkCard modes={modes.classic} playing={props.playing.link} />
      <LinesFold modes={modes.lines} playing={props.playing.lines} />
      <More
        {...props}
        linked={[latest]}
        modes={[...modes.more, ["eye", t.easy.title, t.easy.note, EASY_LINK.path]]}
      />
    </>
  );
}

function EasyMenu(props: MenuProps): JSX.Element {
  const { t } = useUi(), { profile, games, discarded } = props, modes = menuModes(t, profile);
  const board = easyBoardToContinue(games, profile);
  const latest = discarded ? undefined : games.find((game) => !isEasyBoard(game));
  return (
    <>
      <EasyPlay profile={profile} board={board} />
      <Suggestion {...props} latest={latest} />
      <More {...props} linked={[board, latest]} modes={Object.values(modes).flat()}>
        {PUZZLE_NAMES.map((puzzle) => <PlayNowEntry puzzle={puzzle} class="entry" />)} <FriendsEntry />
      </More>
      <a id="easy-off" class="button" href="/?easy=off">{t.easy.turnOff}</a>
    </>
  );
}

/** One control: it undoes a discard, continues the latest game, leads back to a room, or starts `otherwise`. */
function Suggestion(
  { discarded, latest, room, otherwise }: MenuProps & { latest?: OwnGame; otherwise?: MenuMode },
): JSX.Element | null {
  const { t } = useUi();
  if (discarded) return <UndoDiscard {...discarded} here="/" />;
  if (latest) return <GameToContinue game={latest} />;
  const mode: MenuMode | undefined = room ? ["friends", t.rooms.result.back, "", room] : otherwise;
  return mode ? <ModeButton mode={mode} class="entry suggested" /> : null;
}

interface MoreProps extends MenuProps {
  modes: readonly MenuMode[];
  /** The games that the menu links to outside this fold. */
  linked: readonly (OwnGame | undefined)[];
  children?: Child;
}

/** The other modes, and all that is the player's own. Challenges come first while they have new results. */
function More({ modes, linked, games, challenges, room, profile, children }: MoreProps): JSX.Element {
  const { t } = useUi(), { more } = t.home;
  const news = challenges.challenges.flatMap(({ results }) => results).filter(({ fresh }) => fresh).length;
  const own: MenuMode[] = [["person", t.me.title, more.me, "/me"]];
  if (room) own.push(["friends", t.rooms.result.back, "", room]);
  return (
    <Fold
      id="more"
      picture={<Icon name={profile.streak ? "flame" : "plus"} />}
      name={more.title}
      note={profile.streak ? `${t.daily.title} · ${t.daily.streak(profile.streak)}` : more.note}
      news={news > 0 ? t.challenges.news(news) : undefined}
    >
      {news > 0 && <ChallengeList listed={challenges} />}
      <ModeButtons modes={[...modes, ...own]}>
        {children} <BattleEntry />
      </ModeButtons>
      <RoomCodeForm />
      {games.length > 0 && <FoldedGames games={games} linked={linked} />}
      {news === 0 && <ChallengeList listed={challenges} />}
      <LandingLinks />
    </Fold>
  );
}

function LandingLinks(): JSX.Element {
  const { t: { landing }, language } = useUi();
  return (
    <nav class="landings" aria-labelledby="landings">
      <b id="landings">{landing.links}</b>
      {LANDING_NAMES.map((
        name,
      ) => [" ", <a href={landingPath(name, language)}>{landing.games[name].name}</a>])}
    </nav>
  );
}

function Place({ href, icon, name }: { href: string; icon: string; name: string }): JSX.Element {
  return (
    <a class="card" href={href}>
      <Icon name={icon} /> <b>{name}</b>
      <br />
      {" "}
    </a>
  );
}
