import type { JSX } from "hono/jsx/jsx-runtime";
import type { OwnGame, Profile } from "../../core/players/lobby.ts";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { allSheets, PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { Unfinished } from "./unfinished.tsx";

export function MenuPage({ games, profile }: { games: readonly OwnGame[]; profile: Profile }): JSX.Element {
  const ui = useUi(), { t } = ui, { streak } = profile;
  return (
    <Page layout="menu" here="/" sheets={allSheets(ui)}>
      <div class="masthead">
        <h1>
          <span class="seal" lang="zh-CN">{t.site.seal}</span> {t.site.wordmark}
        </h1>
        <p>{t.site.motto}</p>
      </div>
      {games.length > 0 && <Unfinished games={games} />}
      <div class="puzzles">
        {Object.values(PRESENTERS).map((presenter) => <presenter.MenuCard profile={profile} />)}
      </div>
      <div class="places">
        <Place
          href="/daily"
          icon="daily"
          name={t.daily.title}
          note={streak ? t.daily.streak(streak) : undefined}
        />
        <Place href="/scores" icon="trophy" name={t.scores.title} />
        <Place href="/settings" icon="settings" name={t.settings.title} />
        <Place href="/help" icon="help" name={t.help.title} />
      </div>
    </Page>
  );
}

function Place(
  { href, icon, name, note }: { href: string; icon: string; name: string; note?: string },
): JSX.Element {
  return (
    <a class="card" href={href}>
      <Icon name={icon} /> <b>{name}</b> {note && <small>{note}</small>}
      <br />
      {" "}
    </a>
  );
}
