import { isSecret, newSecret } from "../base/ids.ts";
import { NotFound, type Site } from "../play/context.ts";
import { NO_SCREENS } from "../play/screens.ts";
import { savePlayer } from "../store/players.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import {
  nextQuestion,
  openExerciseFor,
  type Question,
  withExercise,
  withFirst,
  withMoments,
} from "./deck.ts";
import { type Exercise, EXERCISES } from "./records.ts";
import { loadDeck, saveDeck } from "./stored_decks.ts";

/**
 * An exercise is played at `/g/:id`, like a game. Its id is as long as a game's, so the script, the logs and the links
 * back from Help treat both alike. The prefix tells the two apart with no read, and leaves 96 random bits.
 */
const EXERCISE_PREFIX = "train-";

export function isExerciseId(id: string): boolean {
  return id.startsWith(EXERCISE_PREFIX) && isSecret(id);
}

function newExerciseId(): string {
  return EXERCISE_PREFIX + newSecret().slice(0, -EXERCISE_PREFIX.length);
}

/**
 * Gives the id of the player's next exercise, or null if no position is due. Only an answer moves the deck on, so asking
 * twice gives the same id. `first` are the moments of a review, which then come before all else that is due.
 */
export function startExercise(
  site: Site,
  player: string,
  zone: string,
  first: readonly string[] = [],
): Promise<string | null> {
  return site.store.transact(player, async (tx) => {
    const loaded = await loadDeck(site, tx, player, zone);
    if (!loaded) throw new NotFound();
    const { owner, today } = loaded, deck = withFirst(withMoments(loaded.deck, first), first);
    // This gives a newcomer a record, through which the sweep finds their deck when they expire.
    savePlayer(tx, owner, { active: Math.max(owner.player.active, site.clock()) });
    const question = nextQuestion(deck, today);
    if (!question) return null;

    const openId = openExerciseFor(deck, question.key), id = openId ?? newExerciseId();
    const exercise = openId && await tx.get(EXERCISES, [id]) || newExercise(owner.id, question);
    // The sitting may have gone on since an open exercise was made, if a moment of the player's own came before it.
    tx.set(EXERCISES, [id], { ...exercise, sitting: deck.sitting });
    saveDeck(tx, loaded, openId ? deck : withExercise(deck, id, question.key));
    return id;
  });
}

function newExercise(player: string, { position, own }: Question): Exercise {
  return {
    format: 3,
    player,
    position,
    own,
    sitting: [],
    selected: null,
    event: null,
    answer: null,
    revision: 0,
    screens: NO_SCREENS,
    receipts: NO_RECEIPTS,
    keys: NO_RECEIPTS,
  };
}
