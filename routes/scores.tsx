import { Hono } from "hono";
import { type Fields, readChoice, readDay } from "../core/base/fields.ts";
import { dayIn } from "../core/base/zones.ts";
import { untriedAmong } from "../core/challenges/tries.ts";
import { leaderboardKey, leaderboardRows } from "../core/players/leaderboards.ts";
import { type Leaderboard, LEADERBOARDS } from "../core/puzzles.ts";
import { ScoresPage } from "../views/pages/scores.tsx";
import type { Env } from "./context.ts";
import { viewerOf } from "./middleware/player.ts";
import { queryAs } from "./validators.ts";

/** Here `board` names a leaderboard. Elsewhere it is a typed position. */
const LABELS = new Map([["board", "leaderboard"]]);

export const scoreRoutes = new Hono<Env>().get("/scores", queryAs(readQuery, LABELS), async (c) => {
  const site = c.get("site"), viewer = await viewerOf(c), today = dayIn(c.get("ui").zone, site.clock());
  const { board, day = today } = c.req.valid("query");
  const key = leaderboardKey(board, day);
  const rows = await leaderboardRows(site, key, viewer, (games) => untriedAmong(site, games, viewer));
  return c.render(<ScoresPage board={board} day={day} today={today} rows={rows} />);
});

function readQuery(query: Fields): { board: Leaderboard; day?: number } {
  const name = readChoice(query, "board", LEADERBOARDS.map(({ leaderboard }) => leaderboard));
  return {
    board: LEADERBOARDS.find(({ leaderboard }) => leaderboard === name) ?? LEADERBOARDS[0],
    day: readDay(query, "day"),
  };
}
