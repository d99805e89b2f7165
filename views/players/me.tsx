import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { newSecret } from "../../core/base/ids.ts";
import type { HistoryPage } from "../../core/players/history.ts";
import { MAX_NAME_LENGTH } from "../../core/players/names.ts";
import type { Overview } from "../../core/players/overview.ts";
import type { Catalogue } from "../messages/en.ts";
import { AboutLink } from "../pages/about.tsx";
import { faultAttributes, FieldError, HiddenFields, type Rejected } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { RatingCards, RATINGS_SHEET } from "../play_now/rating.tsx";
import { allSheets } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { History } from "./history.tsx";
import { Modes } from "./modes.tsx";
import { RECORDS } from "./puzzles.ts";
import { ME_SHEET } from "./sheet.ts";
import { Streak } from "./streak.tsx";

export type Notice = keyof Catalogue["me"]["notices"];

const graphemes = new Intl.Segmenter();

export function MePage(
  { me, notice, rejected }: { me: Overview; notice?: Notice; rejected?: Rejected },
): JSX.Element {
  const ui = useUi(), { t } = ui;
  return (
    <Page title={t.me.title} here="/me" dated sheets={[...allSheets(ui), ME_SHEET, RATINGS_SHEET]}>
      {notice && <Done notice={notice} known={me.known} />}
      <Profile me={me} rejected={rejected} />
      <div class="standing">
        <Streak me={me} />
        {Object.values(RECORDS).map(({ Trophies }) => Trophies && <Trophies badges={me.badges} />)}
      </div>
      <RatingCards ratings={me.ratings} />
      <Modes totals={me.totals} bests={me.bests} />
      <History page={me.history} />
      <Account me={me} />
    </Page>
  );
}

/**
 * Confirms an action. Except after an erasure, a browser that has no player now must have dropped the cookie, and is
 * told so.
 */
function Done({ notice, known }: { notice: Notice; known: boolean }): JSX.Element {
  const { me, settings } = useUi().t;
  return known || notice === "erased"
    ? <p class="saved" role="status">{me.notices[notice]}</p>
    : <p class="field-error" role="alert">{settings.noCookies}</p>;
}

/** For a browser without the script, which cannot add rows to the first page. */
export function OlderGamesPage({ page, here }: { page: HistoryPage; here: string }): JSX.Element {
  const ui = useUi(), { me } = ui.t;
  return (
    <Page title={me.title} here={here} sheets={[...allSheets(ui), ME_SHEET]}>
      <History page={page} />
      <a class="button" href="/me#history">{me.history.newest}</a>
    </Page>
  );
}

/** Lets a form's route tell a newcomer from a player who was signed out after the page was shown. */
function shownAs({ known }: Overview): Record<string, string> {
  return { as: known ? "player" : "newcomer" };
}

function Profile({ me, rejected }: { me: Overview; rejected?: Rejected }): JSX.Element {
  const { t } = useUi(), { name } = t.me;
  const played = Object.values(me.totals).reduce((sum, { played }) => sum + played, 0);
  const [initial] = graphemes.segment(me.name);
  return (
    <section class="card profile">
      <span class="avatar" aria-hidden="true">{initial?.segment ?? <Icon name="person" />}</span>
      <div>
        <h2 translate={me.name ? "no" : undefined}>{me.name || t.scores.anonymous}</h2>
        <p class="muted">{t.me.summary(played)}</p>
      </div>
      <a class="tool" href="#devices" title={t.me.devices.title} aria-label={t.me.devices.title}>
        <Icon name="devices" />
      </a>
      <details open={rejected !== undefined}>
        <summary>{name.edit}</summary>
        <form method="post" action="/me">
          <HiddenFields fields={shownAs(me)} />
          <label for="name" class="muted">{name.hint(MAX_NAME_LENGTH)}</label>
          <input
            id="name"
            name="name"
            value={rejected?.typed.get("name") ?? me.name}
            autocomplete="nickname"
            {...faultAttributes("name", rejected)}
          />
          <button type="submit" class="button">{name.save}</button>
          <FieldError name="name" rejected={rejected} />
        </form>
      </details>
    </section>
  );
}

function Account({ me }: { me: Overview }): JSX.Element {
  const { devices, recovery, data } = useUi().t.me;
  return (
    <section id="devices" class="card account">
      <h2>{devices.title}</h2>
      <p class="muted">{devices.about(me.otherBrowsers)}</p>
      <div>
        <Action to="/me/devices" icon="devices" class="button primary" fields={shownAs(me)}>
          {devices.add}
        </Action>
        {me.otherBrowsers > 0 && (
          <a class="button" href="/me/sign-out">
            <Icon name="leave" /> {devices.signOut}
          </a>
        )}
      </div>
      <h2>{recovery.title}</h2>
      <p class="muted">{recovery.about(me.hasRecoveryKey)}</p>
      <div>
        <Action to="/me/recovery" icon="key" fields={{ ...shownAs(me), form: newSecret() }}>
          {recovery.make(me.hasRecoveryKey)}
        </Action>
        <a class="button" href="/recover">{recovery.use}</a>
      </div>
      {me.known && (
        <>
          <h2>{data.title}</h2>
          <div>
            <a class="button" href="/me/export">
              <Icon name="download" /> {data.download}
            </a>
            <a class="button" href="/me/delete">
              <Icon name="trash" /> {data.erase}
            </a>
          </div>
        </>
      )}
      <AboutLink />
    </section>
  );
}

function Action(
  props: { to: string; icon: string; class?: string; fields: Record<string, string>; children: Child },
): JSX.Element {
  return (
    <form class="bare" method="post" action={props.to}>
      <HiddenFields fields={props.fields} />
      <button type="submit" class={props.class ?? "button"}>
        <Icon name={props.icon} /> {props.children}
      </button>
    </form>
  );
}
