import type { Feature } from "../play/context.ts";
import { PLAYER_ERASED } from "../players/erase.ts";
import { DECKS, EXERCISES } from "./records.ts";
import { deleteExercisesOf } from "./stored_decks.ts";

/**
 * An exercise is not a game, so no reaction sees it: it sets no best, and has no history, replay or challenge. The
 * trainer needs no sweep either, since a deck is bounded and is deleted when its player expires.
 */
export const trainer: Feature = {
  subscriptions: [PLAYER_ERASED.subscribe(deleteExercisesOf)],
  tables: [DECKS, EXERCISES],
  playerTables: [DECKS],
};
