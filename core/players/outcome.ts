import { dateText } from "../base/time.ts";
import { compareWithDay } from "../leaderboards/day_comparison.ts";
import type { Comparison } from "../leaderboards/histogram.ts";
import { type GamePlace, placeAfter } from "../leaderboards/ranking.ts";
import { nameOnEntry } from "../leaderboards/upkeep.ts";
import type { Played } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { isForStreak } from "../play/days.ts";
import { formOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { type Identified, publicName, readPlayer } from "../store/players.ts";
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
  readonly place: (GamePlace & { readonly fromThisGame: boolean }) | null;
  /** For a daily puzzle that has a leaderboard: how this game compares with the other players' entries for its day. */
  readonly dayComparison: Comparison | null;
  /** The rewards that this game earned, if the visitor is its player. */
  readonly rewards: readonly string[];
  /** The fields that make such a game again. */
  readonly again: Readonly<Record<string, string>>;
}

export function playerOfGame(site: Site, { game, reader = site.store }: Played): Promise<Identified> {
  return readPlayer(reader, game.player);
}

/** `player` is the game's, from `playerOfGame`. */
export async function outcomeOf(
  site: Site,
  { id, game, reader }: Played,
  player: Identified,
  visitor: string | null,
): Promise<Outcome> {
  const { day, replay } = game;
  const placed = player.id && !player.banned ? await placeAfter(site, game, player.id, reader) : null;
  const fromThisGame = placed?.entry.game === id;
  const own = visitor !== null && visitor === player.id;
  return {
    replay,
    own,
    name: fromThisGame ? nameOnEntry(placed.entry, player) : publicName(player),
    streak: streakOn(player, todayOf(player, site.clock())),
    needsMove: isForStreak(game) && game.steps === 0 && !hasDay(player.days, day),
    place: placed && { ...placed.place, fromThisGame },
    // A ranked game's comparison has been read already, so the winning click reads nothing more.
    dayComparison: day && fromThisGame ? placed.place.others : await compareWithDay(site, game, player.id),
    rewards: own && game.rewards || [],
    again: againOf(game, own),
  };
}

function againOf(game: GameRecord, own: boolean): Record<string, string> {
  const { source, day } = game;
  if (source) return { replay: source.replay, ...source.move && { move: `${source.move}` } };
  if (!day) return formOf(game);
  // The game's own player is offered the same day's puzzle again. Anyone else is offered today's.
  return { ...formOf(game), ...own && { day: dateText(day) } };
}
