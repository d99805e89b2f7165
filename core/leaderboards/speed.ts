import { findEvent, type Reaction } from "../play/context.ts";
import { PUZZLES, rulesOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";

/** Whether a game is played faster than a person can. Each puzzle has its own `SpeedLimit`. */

const NO_MOVES: NonNullable<GameRecord["speed"]> = { moves: 0, recent: [0], rushed: false };

/** Whether the game's result would be ranked or rated. Only these are timed, and only these are held. */
export function isCompetitive(game: GameRecord): boolean {
  return game.leaderboard !== null || game.match?.rated === true;
}

/** For a game that has come to a result. It is never true of a game that was played with the rate limits off. */
export function isTooFast({ puzzle, speed = NO_MOVES, playedMs }: GameRecord): boolean {
  const { msPerMove, inARow } = PUZZLES[puzzle].speedLimit;
  return inARow ? speed.rushed : playedMs < speed.moves * msPerMove;
}

/** Notes on the game what `isTooFast` needs, so that the last click does not have to read the log. */
export const timeMoves: Reaction = (_tx, change) => {
  const { before, game, sender } = change;
  if (!before || !sender?.limited || !findEvent(change, "moved")) return;
  if (!isCompetitive(game)) return;

  const { msPerMove, inARow, movesOf } = PUZZLES[game.puzzle].speedLimit, { standing } = rulesOf(game);
  const added = movesOf(standing(game.state)) - movesOf(standing(before.state));
  if (added <= 0) return;
  const { moves, recent, rushed } = game.speed ?? NO_MOVES;
  if (!inARow || rushed) return { speed: { moves: moves + added, recent: [], rushed } };

  // A move's time runs from the move before, so it takes one more mark than there are moves in the row.
  const marks = [...recent, ...Array<number>(added).fill(game.playedMs)]
    .filter((mark) => game.playedMs - mark < inARow * msPerMove);
  return { speed: { moves: moves + added, recent: marks, rushed: marks.length > inARow } };
};
