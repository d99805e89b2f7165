import type { JSX } from "hono/jsx/jsx-runtime";
import { LADDER_DAYS, ladderName, type Rung } from "../../core/play_now/ladder.ts";
import { isProvisional } from "../../core/play_now/rating.ts";
import type { PuzzleName } from "../../core/puzzles.ts";
import type { Rating } from "../../core/store/ratings.ts";
import { ComplaintControl } from "../moderation/complaint.tsx";
import { BoardTabs } from "../pages/board_tabs.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";
import { scoresUrl } from "../urls.ts";
import { PlayNowEntry } from "./entry.tsx";
import { RankBadge, RatingMeter, RATINGS_SHEET } from "./rating.tsx";

interface LadderProps {
  puzzle: PuzzleName;
  rungs: readonly Rung[];
  own: { player: string | null; rating: Rating | undefined };
}

export function LadderPage(props: LadderProps): JSX.Element {
  const { t } = useUi(), words = t.playNow.ladder, { puzzle, rungs, own } = props, name = ladderName(puzzle);
  const about = words.about(LADDER_DAYS);
  return (
    <Page
      title={t.scores.title}
      subject={words.of(t[puzzle].name)}
      description={about}
      here={scoresUrl(name)}
      sheets={[RATINGS_SHEET]}
    >
      <BoardTabs current={name} />
      <section class="card">
        {own.rating && <RatingMeter rating={own.rating} />}
        {rungs.length > 0 ? <Rungs {...props} /> : <p class="vacant">{words.empty}</p>}
        <p class="muted">{about}</p>
        <PlayNowEntry puzzle={puzzle} class="button primary play-now" />
      </section>
    </Page>
  );
}

function Rungs({ puzzle, rungs, own }: LadderProps): JSX.Element {
  const { t } = useUi(), words = t.playNow, { columns, anonymous, you } = t.scores;
  return (
    <table class="scores" aria-label={words.ladder.of(t[puzzle].name)}>
      <thead>
        <tr>
          <th scope="col">{columns.rank}</th>
          <th scope="col">{columns.name}</th>
          <th scope="col">{words.rating}</th>
          <th scope="col">{words.ladder.races}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {rungs.map(({ player, name, points, races }, index) => (
          <tr
            data-score={points}
            data-rating={points}
            aria-current={player === own.player ? "true" : undefined}
          >
            <td>
              <span class="rank">{index + 1}</span>
            </td>
            <td>
              <bdi>{name || anonymous}</bdi> {player === own.player && <mark>{you}</mark>}{" "}
              <small>
                <RankBadge points={points} /> {isProvisional({ races }) && words.provisional}
              </small>
            </td>
            <td>
              <b>{points}</b>
            </td>
            <td>{races}</td>
            <td>
              {player !== own.player && (
                <ComplaintControl
                  target={{ player }}
                  named={name !== ""}
                  back={scoresUrl(ladderName(puzzle))}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
