import { Hono } from "hono";
import { type Fields, readChoice, readDay } from "../core/base/fields.ts";
import { mondayOf } from "../core/base/time.ts";
import { dayIn } from "../core/base/zones.ts";
import { untriedAmong } from "../core/challenges/tries.ts";
import { weekOf } from "../core/leaderboards/periods.ts";
import { rankingOf } from "../core/leaderboards/ranking.ts";
import { ladderName } from "../core/play_now/ladder.ts";
import { type Leaderboard, LEADERBOARDS, PUZZLE_NAMES } from "../core/puzzles.ts";
import { ScoresPage } from "../views/pages/scores.tsx";
import type { Env } from "./context.ts";
import { viewerOf } from "./middleware/player.ts";
import { queryAs } from "./validators.ts";

/** Here `board` names a leaderboard. Elsewhere it is a typed position. */
const LABELS = new Map([["board", "leaderboard"]]);

/** Play now's route answers for the ladders before this one. They are here so that a refusal lists them. */
const BOARDS = [...LEADERBOARDS.map(({ leaderboard }) => leaderboard), ...PUZZLE_NAMES.map(ladderName)];

export const scoreRoutes = new Hono<Env>().get("/scores", queryAs(readQuery, LABELS), async (c) => {
  const site = c.get("site"), viewer = await viewerOf(c), now = site.clock();
  const { board, day, weekly } = c.req.valid("query");
  const latest = board.daily ? dayIn(c.get("ui").zone, now) : weekOf(now);
  const period = board.daily ? day ?? latest : weekly ? mondayOf(day ?? latest) : 0;
  const withhold = (games: readonly string[]): Promise<string[]> => untriedAmong(site, games, viewer);
  const ranking = await rankingOf(site, [board.leaderboard, period], viewer, withhold);
  return c.render(<ScoresPage board={board} period={period} latest={latest} ranking={ranking} />);
});

function readQuery(query: Fields): { board: Leaderboard; day?: number; weekly: boolean } {
  const name = readChoice(query, "board", BOARDS);
  return {
    board: LEADERBOARDS.find(({ leaderboard }) => leaderboard === name) ?? LEADERBOARDS[0],
    day: readDay(query, "day"),
    weekly: readChoice(query, "period", ["all", "week"]) === "week",
  };
}
