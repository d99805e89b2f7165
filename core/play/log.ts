import { indexesOf, LOG, pointerTo, UNFINISHED, unfinishedKey } from "../store/games.ts";
import type { Reaction } from "./context.ts";

/** The list of games to continue is in order to within this much, which spares most clicks two writes. */
const RELIST_AFTER_MS = 60_000;

/** Keeps each change of the board, for undo, replays and reviews. */
export const writeLog: Reaction = (tx, { id, game, events }) => {
  for (const event of events) {
    if (event.type === "moved") tx.set(LOG, [id, event.step], event.logged);
    if (event.type === "created") {
      tx.set(LOG, [id, 0], { format: 2, at: game.created, playedMs: 0, state: game.state });
    }
  }
};

export const keepIndexes: Reaction = (tx, { id, before, game }) => {
  if (!before) return indexesOf(id, game).forEach(([table, key]) => tx.set(table, key, pointerTo(id)));
  if (before.finished || !game.finished && game.touched - game.listed < RELIST_AFTER_MS) return;
  tx.delete(UNFINISHED, unfinishedKey(id, before));
  if (game.finished) return;
  tx.set(UNFINISHED, unfinishedKey(id, { ...game, listed: game.touched }), pointerTo(id));
  return { listed: game.touched };
};
