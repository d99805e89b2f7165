import type { Site } from "../play/context.ts";
import { gameOfReplay } from "../play/replay.ts";
import { currentId } from "../players/identity.ts";
import type { DoneReview } from "../reviews/review.ts";
import { ifWritable } from "../store/database.ts";
import { passOverDamaged } from "../store/table.ts";
import { dueQuestions, withMoments } from "./deck.ts";
import { textOf } from "./positions.ts";
import { loadDeck, readDeck, saveDeck, type Trainee } from "./stored_decks.ts";

/** How a review's moments get into the deck of the player who made them. */

/** The positions of a review's moments, the costliest first. Null if the game was someone else's. */
export async function ownMoments(
  site: Site,
  player: string | null,
  replay: string,
  { views }: DoneReview,
): Promise<string[] | null> {
  const { game } = await gameOfReplay(site, replay);
  if (!player || player !== await currentId(site, game.player)) return null;
  return views.filter((view) => view.puzzle === "lines").map(textOf);
}

/** What a review offers: to practise its moments, or, if none of them is due, to go on to other positions. */
export type Offer = "practise" | "practised";

/**
 * Adds the moments of a player's own review to their deck, unless it has met them. It gives null if the review has
 * nothing for this player. The review must still open when the deck cannot be written, so that is no error here.
 */
export async function collectMoments(
  site: Site,
  trainee: Trainee,
  replay: string,
  review: DoneReview,
): Promise<Offer | null> {
  const { player, zone } = trainee;
  if (!player || review.setup.puzzle !== "lines" || review.views.length === 0) return null;
  const positions = await ownMoments(site, player, replay, review);
  if (!positions) return null;

  const { deck: stored, today } = await readDeck(site, trainee), deck = withMoments(stored, positions);
  if (deck !== stored) {
    await ifWritable(site.store.transact(player, async (tx) => {
      const loaded = await loadDeck(site, tx, player, zone);
      if (loaded) saveDeck(tx, loaded, withMoments(loaded.deck, positions));
    })).catch(passOverDamaged);
  }
  return dueQuestions(deck, today).some(({ position }) => positions.includes(position))
    ? "practise"
    : "practised";
}
