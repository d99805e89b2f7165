import type { JSX } from "hono/jsx/jsx-runtime";
import type { Listed } from "../../core/challenges/standings.ts";
import type { OwnGame, Profile } from "../../core/players/lobby.ts";
import css from "../../static/css/menu.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { ChallengeList } from "../challenges/list.tsx";
import { CHALLENGES_SHEET } from "../challenges/sheet.ts";
import { Entry } from "../parts/entry.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { allSheets, PRESENTERS } from "../puzzles.ts";
import { BackToRoom, type WayBack } from "../rooms/back.tsx";
import { FriendsEntry, RoomCodeForm } from "../rooms/entry.tsx";
import { useUi } from "../ui.ts";
import { type Discarded, offeringUndo, UndoDiscard, Unfinished, UNFINISHED_SHEET } from "./unfinished.tsx";

const SHEET = styleSheet("menu.css", css);

interface MenuProps extends WayBack {
  games: readonly OwnGame[];
  discarded?: Discarded;
  profile: Profile;
  challenges: Listed;
}

export function MenuPage({ games, discarded, profile, challenges, room }: MenuProps): JSX.Element {
  const ui = useUi(), { t } = ui;
  const sheets = [...allSheets(ui), SHEET];
  if (games.length > 0 || discarded) sheets.push(UNFINISHED_SHEET);
  if (challenges.total > 0) sheets.push(CHALLENGES_SHEET);
  return (
    <Page
      layout="menu"
      here={offeringUndo("/", discarded?.id)}
      dated={games.length > 0}
      sheets={sheets}
      tools={<News listed={challenges} />}
    >
      <div class="masthead">
        <h1>
          <span class="seal" lang="zh-CN">{t.site.seal}</span> {t.site.wordmark}
        </h1>
        <p>{t.site.motto}</p>
      </div>
      {discarded && <UndoDiscard {...discarded} here="/" />}
      {games.length > 0 && <Unfinished games={games} />}
      <div class="lobby">
        {Object.values(PRESENTERS).map((presenter) => <presenter.MenuCard profile={profile} />)}
        <Together streak={profile.streak} room={room} />
      </div>
      <ChallengeList listed={challenges} />
      <nav class="places" aria-label={t.home.more}>
        <Place href="/me" icon="person" name={t.me.title} />
        <Place href="/scores" icon="trophy" name={t.scores.title} />
        <Place href="/settings" icon="settings" name={t.settings.title} />
        <Place href="/help" icon="help" name={t.help.title} />
      </nav>
    </Page>
  );
}

/** Shows the number of new challenge results in the top bar, because on a phone the list is below the first screen. */
function News({ listed }: { listed: Listed }): JSX.Element | null {
  const news = listed.challenges.flatMap(({ results }) => results).filter(({ fresh }) => fresh).length;
  const words = useUi().t.challenges;
  if (news === 0) return null;
  return (
    <a class="news" href="#challenges">
      <Icon name="challenge" /> <span class="unseen">{words.yours}</span> {words.news(news)}
    </a>
  );
}

/** The ways to play with others: the day's puzzles, and a room. */
function Together({ streak, room }: WayBack & { streak: number }): JSX.Element {
  const { daily, home } = useUi().t;
  return (
    <div class="card together">
      <a class="entry today" href="/daily">
        <Icon name={streak ? "flame" : "daily"} />
        <Entry name={daily.title} note={streak ? daily.streak(streak) : home.notes.daily} />
      </a>
      <div class="friends">
        <FriendsEntry />
      </div>
      <BackToRoom room={room} />
      <RoomCodeForm />
    </div>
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
