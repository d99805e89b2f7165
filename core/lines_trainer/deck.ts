import { FIXED_SET, keyOf } from "./positions.ts";
import type { Answer, Card, Deck } from "./records.ts";

/** Which position a player gets next, and when a missed one returns. Every function here is pure. */

export const SITTING_LENGTH = 5;

/** The days until a position returns after its first miss, its second, and every later one. */
const RETURN_DAYS: readonly number[] = [1, 3, 7];

/** These keep a deck under half of the store's largest value. Beyond each limit, the oldest are dropped. */
export const KEPT = { ownCards: 90, ownSolved: 600, exercises: 20 } as const;

export const EMPTY_DECK: Deck = { format: 3, cards: [], solved: [], sitting: [], exercises: [] };

/** A position that can be asked. */
export interface Question {
  readonly key: string;
  readonly position: string;
  readonly own: boolean;
}

/** What can be asked today, in order: the player's own moments, the fixed set's missed positions, and its new ones. */
export function dueQuestions({ cards, solved }: Deck, today: number): Question[] {
  const due = cards.filter((card) => card.due <= today);
  const met = new Set([...solved, ...cards.map(({ key }) => key)]);
  const fromSet = [
    ...due.filter(({ position }) => !position).map(({ key }) => key),
    ...[...FIXED_SET.keys()].filter((key) => !met.has(key)),
  ];
  return [
    ...due.flatMap(({ key, position }) => position ? [{ key, position, own: true }] : []),
    // A release with another fixed set may find cards for positions that it does not have.
    ...fromSet.filter((key) => FIXED_SET.has(key))
      .map((key) => ({ key, position: FIXED_SET.get(key)!, own: false })),
  ];
}

/**
 * The first question that is due. Within the fixed set, one that is already on a page goes first, so that a position
 * that falls due at midnight does not take its place.
 */
export function nextQuestion(deck: Deck, today: number): Question | undefined {
  const due = dueQuestions(deck, today);
  return due[0]?.own ? due[0] : due.find(({ key }) => openExerciseFor(deck, key)) ?? due[0];
}

export function openExerciseFor({ exercises }: Deck, key: string): string | undefined {
  return exercises.findLast((exercise) => exercise.open && exercise.key === key)?.id;
}

export function withExercise(deck: Deck, id: string, key: string): Deck {
  return trimmed({ ...deck, exercises: [...deck.exercises, { id, key, open: true }] });
}

/** Puts those of a review's positions that the deck has not met at its front. Gives the same deck if there are none. */
export function withMoments(deck: Deck, positions: readonly string[]): Deck {
  const met = new Set([...deck.solved, ...deck.cards.map(({ key }) => key)]);
  const added = [...new Set(positions)]
    .map((position): Card => ({ key: keyOf(position), position, misses: 0, due: 0 }))
    .filter(({ key }) => !met.has(key));
  return added.length > 0 ? trimmed({ ...deck, cards: [...added, ...deck.cards] }) : deck;
}

/** Moves these positions' cards to the front, in this order. It does not change when they are due. */
export function withFirst(deck: Deck, positions: readonly string[]): Deck {
  const keys = positions.map(keyOf);
  const placeOf = ({ key }: Card): number => keys.includes(key) ? keys.indexOf(key) : keys.length;
  return { ...deck, cards: deck.cards.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

export interface Answered extends Pick<Answer, "last"> {
  readonly deck: Deck;
  /** The sitting's answers, with this one. */
  readonly sitting: readonly boolean[];
}

/** Closes an exercise, schedules its position, and adds its answer to the sitting. */
export function afterAnswer(
  before: Deck,
  { id, key, right }: { id: string; key: string; right: boolean },
  today: number,
): Answered {
  // After a merge, one position can be open twice. Only the first answer changes when it returns.
  const isDue = dueQuestions(before, today).some((question) => question.key === key);
  const deck = !isDue ? before : right ? withSolved(before, key) : withMissed(before, key, today);
  const sitting = [...deck.sitting, right];
  const last = sitting.length >= SITTING_LENGTH || dueQuestions(deck, today).length === 0;
  const exercises = deck.exercises.map((listed) => listed.id === id ? { ...listed, open: false } : listed);
  return { deck: { ...deck, exercises, sitting: last ? [] : sitting }, sitting, last };
}

/** What follows an answer. It is not stored with the answer, because it changes with the date and with later answers. */
export interface Outlook {
  /** In how many days the position comes back. Null if it is solved, or has come back already. */
  readonly returnsIn: number | null;
  /** Whether any position can be asked today. */
  readonly anyDue: boolean;
}

export function outlookOf(deck: Deck, key: string, today: number): Outlook {
  const card = deck.cards.find((card) => card.key === key && card.due > today);
  return { returnsIn: card ? card.due - today : null, anyDue: dueQuestions(deck, today).length > 0 };
}

function withSolved(deck: Deck, key: string): Deck {
  const cards = deck.cards.filter((card) => card.key !== key);
  return trimmed({ ...deck, cards, solved: [...deck.solved, key] });
}

function withMissed(deck: Deck, key: string, today: number): Deck {
  const card = deck.cards.find((card) => card.key === key), misses = card?.misses ?? 0;
  const due = today + RETURN_DAYS[Math.min(misses, RETURN_DAYS.length - 1)];
  const missed = { ...card, key, misses: misses + 1, due };
  return {
    ...deck,
    cards: card ? deck.cards.with(deck.cards.indexOf(card), missed) : [...deck.cards, missed],
  };
}

/** For a merge. A position that either player solved is solved, and of two cards for one, the later due is kept. */
export function uniteDecks(host: Deck, guest: Deck): Deck {
  const solved = new Set([...guest.solved, ...host.solved]), cards = new Map<string, Card>();
  for (const card of [...host.cards, ...guest.cards]) {
    if (!solved.has(card.key) && card.due > (cards.get(card.key)?.due ?? -1)) cards.set(card.key, card);
  }
  return trimmed({
    format: 3,
    cards: [...cards.values()],
    solved: [...solved],
    sitting: host.sitting.length > 0 ? host.sitting : guest.sitting,
    exercises: [...guest.exercises, ...host.exercises],
  });
}

/** What belongs to the fixed set is always kept, since the set's size bounds it. */
function trimmed(deck: Deck): Deck {
  const ownCards = new Set(deck.cards.filter(({ position }) => position).slice(0, KEPT.ownCards));
  const ownSolved = new Set(deck.solved.filter((key) => !FIXED_SET.has(key)).slice(-KEPT.ownSolved));
  return {
    ...deck,
    cards: deck.cards.filter((card) => card.position ? ownCards.has(card) : FIXED_SET.has(card.key)),
    solved: deck.solved.filter((key) => FIXED_SET.has(key) || ownSolved.has(key)),
    exercises: deck.exercises.slice(-KEPT.exercises),
  };
}

/** How far a player has come. */
export interface DeckCounts {
  /** How many positions can be asked today, and how many of those are the player's own. */
  readonly due: number;
  readonly ownDue: number;
  /** How many missed positions return on a later day, and in how many days the first of them does. */
  readonly waiting: number;
  readonly returnsIn: number | null;
  readonly ownSolved: number;
  readonly setSolved: number;
}

export function countsOf(deck: Deck, today: number): DeckCounts {
  const due = dueQuestions(deck, today), waiting = deck.cards.filter((card) => card.due > today);
  const setSolved = deck.solved.filter((key) => FIXED_SET.has(key)).length;
  return {
    due: due.length,
    ownDue: due.filter(({ own }) => own).length,
    waiting: waiting.length,
    returnsIn: waiting.length > 0 ? Math.min(...waiting.map((card) => card.due)) - today : null,
    ownSolved: deck.solved.length - setSolved,
    setSolved,
  };
}
