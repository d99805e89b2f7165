import type { Site } from "../play/context.ts";
import { idsIn } from "../players/identity.ts";
import { todayOf } from "../players/zone.ts";
import { findPlayer, type Found, readPlayer } from "../store/players.ts";
import type { Row } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { EMPTY_DECK, uniteDecks } from "./deck.ts";
import { type Deck, DECKS, EXERCISES } from "./records.ts";

/**
 * Reading and writing decks. A merge leaves the guest's deck under their former id. Every read unites it with the
 * host's, and the next write stores the two as one.
 */

/** Who asks. `zone` is their browser's, and counts only while the player has none. */
export interface Trainee {
  readonly player: string | null;
  readonly zone: string;
}

export interface DatedDeck {
  readonly deck: Deck;
  /** The player's own date. */
  readonly today: number;
}

export interface LoadedDeck extends DatedDeck {
  readonly owner: Found;
  /** The stored decks from which it was united. */
  readonly rows: readonly Row<Deck>[];
}

/** For pages that change nothing. */
export async function readDeck({ store, clock }: Site, { player, zone }: Trainee): Promise<DatedDeck> {
  const found = await readPlayer(store, player);
  const rows = await store.getMany(DECKS, idsIn(found).map((id) => [id]));
  return { deck: united(rows), today: todayOf({ zone: found.zone ?? zone }, clock()) };
}

/** Null for an erased player. The commit fails if the player is merged or erased, or the deck changes, meanwhile. */
export async function loadDeck(
  { clock }: Site,
  tx: Transaction,
  player: string,
  zone: string,
): Promise<LoadedDeck | null> {
  const owner = await findPlayer(tx, player);
  if (!owner) return null;
  const own = await tx.get(DECKS, [owner.id]);
  // These need no check. Only a commit that writes the deck above can change them.
  const former = await tx.getMany(DECKS, owner.player.former.map((id) => [id]));
  const rows = [...own ? [{ key: [owner.id], value: own }] : [], ...former];
  return { owner, rows, deck: united(rows), today: todayOf({ zone: owner.player.zone ?? zone }, clock()) };
}

/** Stores the deck under its player's current id, and deletes the exercises that it no longer lists. */
export function saveDeck(tx: Transaction, { owner, rows }: LoadedDeck, deck: Deck): void {
  const listed = new Set(deck.exercises.map(({ id }) => id));
  for (const { key, value } of rows) {
    tx.delete(DECKS, key);
    for (const { id } of value.exercises) if (!listed.has(id)) tx.delete(EXERCISES, [id]);
  }
  tx.set(DECKS, [owner.id], deck);
}

/** For an erased or expired player. The deck itself is deleted afterwards, as one of the player's tables. */
export async function deleteExercisesOf({ store }: Site, player: string): Promise<void> {
  const [deck] = await store.getMany(DECKS, [[player]]);
  await store.transact(player, (tx) => deck?.value.exercises.forEach(({ id }) => tx.delete(EXERCISES, [id])));
}

function united(rows: readonly Row<Deck>[]): Deck {
  return rows.length > 0 ? rows.map(({ value }) => value).reduce(uniteDecks) : EMPTY_DECK;
}
