import { dateText } from "../base/time.ts";
import { shownName } from "../names/verdict.ts";
import type { Played } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { isForStreak } from "../play/days.ts";
import { formOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { topEntries } from "../store/leaderboards.ts";
import { readPlayer } from "../store/players.ts";
import { hasDay, streakOn } from "./streak.ts";
import { todayOf } from "./zone.ts";

/** What a result screen adds to a scene. */
export interface Outcome {
  readonly replay: string;
  /** Whether the visitor is the game's player. Anyone who has its address sees this screen. */
  readonly own: boolean;
  /** The name on this game's entry, or else its player's. */
  readonly name: string;
  readonly streak: number;
  /** A daily puzzle that ended with no move, on a day that does not count for the streak yet. */
  readonly needsMove: boolean;
  /** The player's entry on the leaderboard that this game was played for, from this game or a better one. */
  readonly place: { leaderboard: string; rank: number; score: number; fromThisGame: boolean } | null;
  /** The fields that make such a game again. */
  readonly again: Readonly<Record<string, string>>;
}

export async function outcomeOf(
  { store, clock }: Site,
  { id, game }: Played,
  visitor: string | null,
): Promise<Outcome> {
  const { leaderboard, day, replay } = game;
  const [player, entries] = await Promise.all([
    readPlayer(store, game.player),
    leaderboard ? topEntries(store, [leaderboard, day]) : [],
  ]);
  const index = entries.findIndex((entry) => entry.player === player.id), entry = entries[index];
  const own = visitor !== null && visitor === player.id;
  return {
    replay,
    own,
    name: entry?.game === id ? shownName(entry.name) : player.name,
    streak: streakOn(player, todayOf(player, clock())),
    needsMove: isForStreak(game) && game.steps === 0 && !hasDay(player.days, day),
    place: leaderboard && entry
      ? { leaderboard, rank: index + 1, score: entry.score, fromThisGame: entry.game === id }
      : null,
    again: againOf(game, own),
  };
}

function againOf(game: GameRecord, own: boolean): Record<string, string> {
  const { source, day } = game;
  if (source) return { replay: source.replay, ...source.move && { move: `${source.move}` } };
  if (!day) return formOf(game);
  // For anyone else it is no second try, so they are offered today's puzzle as on the daily page.
  return { ...formOf(game), ...own && { day: dateText(day) } };
}
