import type { Site } from "../play/context.ts";
import type { GameRecord } from "../store/games.ts";
import type { LeaderboardKey } from "../store/leaderboards.ts";
import { leaderboardOf, rulesOf } from "../puzzles.ts";
import { compareScore, type Comparison, withoutScore } from "./histogram.ts";
import { listedEntries } from "./ranking.ts";

/**
 * Compares a daily game's score with the other players' entries for that day. It works for a game that is not ranked
 * too. Null for a held result, and for any game that is not of a daily puzzle with a leaderboard.
 */
export async function compareWithDay(
  site: Site,
  game: GameRecord,
  player: string | null,
): Promise<Comparison | null> {
  const leaderboard = game.day && !game.held && leaderboardOf(game);
  if (!leaderboard) return null;
  const { score } = rulesOf(game).standing(game.state);
  const board: LeaderboardKey = [leaderboard, game.day];
  const [comparison, [own]] = await Promise.all([
    compareScore(site, board, score),
    player ? listedEntries(site.store, player, [board]) : [],
  ]);
  return own ? withoutScore(comparison, score, own.score) : comparison;
}
