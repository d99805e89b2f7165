import type { JSX } from "hono/jsx/jsx-runtime";
import type { Listed, Standings } from "../../core/challenges/standings.ts";
import { isScored } from "../game/scoring.ts";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { shortDate } from "../players/dates.ts";
import { useUi } from "../ui.ts";
import { CHALLENGES_SHEET } from "./sheet.ts";
import { gameOf } from "./words.ts";

/** For the menu, whose page then needs `CHALLENGES_SHEET`. A player with no challenge gets nothing. */
export function ChallengeList({ listed: { challenges, total } }: { listed: Listed }): JSX.Element | null {
  const words = useUi().t.challenges;
  if (total === 0) return null;
  return (
    <section id="challenges" class="card challenge-list">
      <h2>{words.yours}</h2>
      <ul>{challenges.map((standings) => <Item standings={standings} />)}</ul>
      {total > challenges.length && <a href="/challenges">{words.showAll(total)}</a>}
    </section>
  );
}

export function ChallengesPage({ listed }: { listed: Listed }): JSX.Element {
  const words = useUi().t.challenges;
  return (
    <Page title={words.all} here="/challenges" dated sheets={[CHALLENGES_SHEET]}>
      {listed.total > 0 ? <ChallengeList listed={listed} /> : <p class="card vacant">{words.none}</p>}
    </Page>
  );
}

function Item({ standings }: { standings: Standings }): JSX.Element {
  const ui = useUi(), { t } = ui, words = t.challenges, { id, by, results, target } = standings;
  const place = results.findIndex(({ own }) => own) + 1, news = results.filter(({ fresh }) => fresh).length;
  const made = results[place - 1]?.challenger;
  const standing = made && results.length === 1
    ? words.waiting
    : place
    ? words.place(place, results.length)
    : words.results(results.length);
  const facts = [
    !made && words.from(by || t.scores.anonymous),
    isScored(standings) && words.result(target.score, ""),
    shortDate(ui, standings.at),
    standing,
  ];
  return (
    <li>
      <a href={`/c/${id}`} data-news={news}>
        <Icon name="challenge" />{" "}
        <span>
          <b>{gameOf(t, standings)}</b> <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>{" "}
        {news > 0 && <mark>{words.news(news)}</mark>}
      </a>
    </li>
  );
}
