import { Random } from "../base/random.ts";
import { likenessesOf } from "../names/spelling.ts";

/** What a room calls its people. */

/** Each catalogue has this many adjectives, and as many animals. */
export const ALIAS_WORDS = 20;
/** Shares no factor with `ALIAS_WORDS`, so that neighbouring seats get different animals. */
const ANIMAL_STEP = 7;

/** A generated name, as indexes into a catalogue's lists, so that each reader gets it in their own language. */
export interface Alias {
  readonly adjective: number;
  readonly animal: number;
  /** From 1. It rises only after 400 seats, when the pairs of words begin to repeat. */
  readonly number: number;
}

/** Gives the generated name of each seat of a room. It follows from the code and the seat, so it needs no storage. */
export function aliasesIn(code: string): (seat: number) => Alias {
  const pairs = ALIAS_WORDS ** 2, first = Math.floor(Random.fromSeed(code).fraction() * pairs);
  return (seat) => {
    const pair = (first + seat) % pairs;
    return {
      adjective: pair % ALIAS_WORDS,
      animal: (pair * ANIMAL_STEP + Math.floor(pair / ALIAS_WORDS)) % ALIAS_WORDS,
      number: Math.ceil(seat / pairs),
    };
  };
}

/**
 * Takes names by seat, and gives each a number: 1, or more if it looks like an earlier seat's, as in Ann, Ann 2, Ann 3. It
 * passes over a number that someone has in their own name.
 */
export function twinNumbers(names: ReadonlyMap<number, string>): Map<number, number> {
  const typed = new Set(names.values().flatMap(likenessesOf)), given = new Set<string>();
  const isIn = (set: Set<string>, name: string): boolean => likenessesOf(name).some((one) => set.has(one));
  const lastNumbers = new Map<string, number>();

  return new Map(
    [...names].sort(([a], [b]) => a - b).map(([seat, name]) => {
      let shown = name, number = lastNumbers.get(name) ?? 1;
      while (name && (isIn(given, shown) || shown !== name && isIn(typed, shown))) {
        shown = `${name} ${++number}`;
      }
      lastNumbers.set(name, number);
      for (const likeness of likenessesOf(shown)) given.add(likeness);
      return [seat, number];
    }),
  );
}
