import type { JSX } from "hono/jsx/jsx-runtime";
import type { Row, Visit } from "../../core/challenges/standings.ts";
import { isScored } from "../game/scoring.ts";
import { ComplaintControl } from "../moderation/complaint.tsx";
import { ToolLink } from "../parts/page.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { effortOf } from "./words.ts";

export function ChallengeResults({ visit }: { visit: Visit }): JSX.Element {
  const { t } = useUi(), { columns } = t.scores, scored = isScored(visit);
  return (
    <table class="scores" aria-labelledby="results">
      <thead>
        <tr>
          <th scope="col">{columns.rank}</th>
          <th scope="col">{columns.name}</th>
          {scored && <th scope="col">{columns.score}</th>}
          <th scope="col">
            {scored ? PRESENTERS[visit.puzzle].effortHeading(t) : t.challenges.attempts}
          </th>
          <th scope="col">
            <span class="unseen">{visit.tried ? t.replay.title : t.moderation.report.open}</span>
          </th>
        </tr>
      </thead>
      <tbody>{visit.results.map((row, index) => <Entry visit={visit} row={row} rank={index + 1} />)}</tbody>
    </table>
  );
}

function Entry({ visit, row, rank }: { visit: Visit; row: Row; rank: number }): JSX.Element {
  const { t } = useUi(), words = t.challenges;
  const { player, name, score, aids, own, challenger, fresh, replay } = row;
  const notes = [...challenger ? [words.challenger] : [], ...aids.map((aid) => words.aids[aid])];
  return (
    <tr data-score={score} data-aids={aids.join(" ") || undefined} aria-current={own ? "true" : undefined}>
      <td>
        <span class="rank">{rank}</span>
      </td>
      <td>
        <bdi>{name || t.scores.anonymous}</bdi> {own && <mark>{t.scores.you}</mark>}
        {fresh && <mark class="fresh-result">{words.fresh}</mark>}{" "}
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </td>
      {isScored(visit) && (
        <td>
          <b>{score}</b>
        </td>
      )}
      <td class="effort">{effortOf(t, visit, row) || (isScored(visit) ? "–" : words.notSolved)}</td>
      <td>
        <div class="row-tools">
          {replay && <ToolLink href={`/r/${replay}`} icon="resume" label={t.replay.title} />}
          {!own && (
            <ComplaintControl
              target={replay ? { replay } : { player }}
              named={name !== ""}
              back={`/c/${visit.id}`}
            />
          )}
        </div>
      </td>
    </tr>
  );
}
