import type { JSX } from "hono/jsx/jsx-runtime";
import { ladderName } from "../../core/play_now/ladder.ts";
import { type Leaderboard, LEADERBOARDS, PUZZLE_NAMES } from "../../core/puzzles.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";
import { scoresUrl, weekUrl } from "../urls.ts";

export function leaderboardName(
  t: Catalogue,
  { puzzle, leaderboard }: Pick<Leaderboard, "puzzle" | "leaderboard">,
): string {
  const names: Readonly<Record<string, string>> = t[puzzle].leaderboards;
  return names[leaderboard];
}

/** Every leaderboard and ladder. With `weekly`, those that have weeks lead to this week's. */
export function BoardTabs({ current, weekly }: { current: string; weekly?: boolean }): JSX.Element {
  const { t } = useUi();
  const tabs = [
    ...LEADERBOARDS.map((board) => ({
      board: board.leaderboard,
      name: leaderboardName(t, board),
      urlOf: weekly && !board.daily ? weekUrl : scoresUrl,
    })),
    ...PUZZLE_NAMES.map((puzzle) => ({
      board: ladderName(puzzle),
      name: t.playNow.ladder.of(t[puzzle].name),
      urlOf: scoresUrl,
    })),
  ];
  return (
    <nav class="tabs" aria-label={t.scores.title}>
      {tabs.map(({ board, name, urlOf }) => (
        <a href={urlOf(board)} aria-current={board === current ? "page" : undefined}>
          {name}
          <br />
        </a>
      ))}
    </nav>
  );
}
