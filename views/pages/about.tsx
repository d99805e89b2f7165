import type { JSX } from "hono/jsx/jsx-runtime";
import { DAY_MS } from "../../core/base/time.ts";
import { CHALLENGE_LIFETIME_MS } from "../../core/challenges/records.ts";
import { COMPLAINT_LIFETIME_MS, LOG_LIFETIME_MS } from "../../core/moderation/feature.ts";
import { DAYS_KEPT } from "../../core/owner/figures.ts";
import { DEAL_LIFETIME_MS } from "../../core/play_now/records.ts";
import { ROOM_LIFETIME_MS } from "../../core/rooms/records.ts";
import { GAME_LIFETIME_MS } from "../../core/store/games.ts";
import { PLAYER_LIFETIME_MS } from "../../core/store/players.ts";
import css from "../../static/css/about.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";

const SHEET = styleSheet("about.css", css);

export function AboutPage({ contact }: { contact?: string }): JSX.Element {
  const { about } = useUi().t, { stored } = about;
  const kinds = [
    stored.games(GAME_LIFETIME_MS / DAY_MS),
    stored.player(PLAYER_LIFETIME_MS / DAY_MS),
    stored.races(ROOM_LIFETIME_MS / DAY_MS, GAME_LIFETIME_MS / DAY_MS),
    stored.playNow(DEAL_LIFETIME_MS / DAY_MS),
    stored.challenges(CHALLENGE_LIFETIME_MS / DAY_MS),
    stored.leaderboards,
    stored.moderation(COMPLAINT_LIFETIME_MS / DAY_MS, LOG_LIFETIME_MS / DAY_MS),
    stored.address,
    stored.figures(DAYS_KEPT),
    stored.browser(PLAYER_LIFETIME_MS / DAY_MS),
    stored.others(GAME_LIFETIME_MS / DAY_MS, GAME_LIFETIME_MS / DAY_MS, PLAYER_LIFETIME_MS / DAY_MS),
  ];
  return (
    <Page title={about.title} description={about.intro} here="/about" sheets={[SHEET]}>
      <p class="card">{about.intro}</p>
      <section id="stored" class="card">
        <h2>{about.storedTitle}</h2>
        <dl>
          {kinds.map(([kind, details]) => (
            <>
              <dt>{kind}</dt>
              <dd>{details}</dd>
            </>
          ))}
        </dl>
      </section>
      <section id="erasing" class="card">
        <h2>{about.eraseTitle}</h2>
        <p>{about.erase}</p>
        <p>{about.backups}</p>
        <a class="button" href="/me#devices">{about.toMe}</a>
      </section>
      {contact && (
        <section id="contact" class="card">
          <h2>{about.contactTitle}</h2>
          <p>
            {about.contact} <Contact text={contact} />
          </p>
        </section>
      )}
    </Page>
  );
}

/** An email address or a web address becomes a link. Anything else is shown as the owner wrote it. */
function Contact({ text }: { text: string }): JSX.Element {
  const email = text.match(/^(?:mailto:)?([^\s@:/]+@[^\s@:/]+\.[^\s@:/]+)$/)?.[1];
  if (email) return <a href={`mailto:${email}`} translate="no">{email}</a>;
  return /^https?:\/\/\S+$/.test(text) ? <a href={text} translate="no">{text}</a> : <span>{text}</span>;
}

export function AboutLink(): JSX.Element {
  return <a class="about-link" href="/about">{useUi().t.about.title}</a>;
}
