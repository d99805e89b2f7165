import { dayOf } from "../base/time.ts";
import { modeOf, rulesOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";

/** A practice game sets no personal best. Most are games whose deal the player could have known. */

export function isPractice(game: GameRecord): boolean {
  const { practice, source, params } = game;
  const typed = params.seed || params.board;
  return Boolean(practice || source || typed || modeOf(game).isPractice?.(params) || isRepeatedDaily(game));
}

/** A level that is practised from its start still counts as cleared. A practised stage wins no stars. */
export function earnsBadges(game: GameRecord): boolean {
  return !isPractice(game) || !(modeOf(game).isLocked || game.source || game.challenge);
}

function isRepeatedDaily(game: GameRecord): boolean {
  const { day, firstTry, touched } = game;
  if (!day || firstTry) return false;
  // Format 1 stored only whether a try was ranked, and a first try that was aided or late was not.
  return firstTry === undefined || !rulesOf(game).standing(game.state).assisted && dayOf(touched) <= day;
}
