import type { Evidence } from "../base/review.ts";
import type { Site } from "../play/context.ts";
import { movesOf } from "../play/replay.ts";
import { readSteps } from "../play/steps.ts";
import type { GameRecord } from "../store/games.ts";

/** Gives a reviewer the open part of the game's log, and the worker. Its jobs wait behind every live hint. */
export function evidenceOf(site: Site, id: string, game: GameRecord): Evidence<unknown> {
  const { puzzle, finished, state, touched, playedMs, notes } = game;
  return {
    moves: movesOf(game),
    ending: finished ? { state, at: touched, playedMs, notes } : null,
    steps: (from, to) => Array.fromAsync(readSteps(site, id, puzzle, from, to)),
    ask: (task, input) => site.analyst.ask(id, { puzzle, task, input }, "background"),
  };
}
