import { Refusal } from "./refusal.ts";
import { dateText, dayOf } from "./time.ts";
import { zoneNamed } from "./zones.ts";

/** A form's fields by name. Blank ones are left out. */
export type Fields = ReadonlyMap<string, string>;

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const MAX_SEED_LENGTH = 64;
/** No number or choice is longer, in UTF-16 units. */
const MAX_WORD_UNITS = 64;
/** The longest emoji has 15 units, and the longest syllable of any script about six letters. */
const MAX_CHARACTER = { units: 16, letters: 6 };

const segmenter = new Intl.Segmenter();

/**
 * Trims a number or a choice, and makes full-width characters plain. Text that is too long gives "", because
 * normalising a run of accents takes quadratic time.
 */
export function tidy(typed: string): string {
  const word = typed.trim();
  return word.length > MAX_WORD_UNITS ? "" : word.normalize("NFKC").trim();
}

/**
 * Whether a text has more than `max` characters as people count them. It is also true if one character has more accents
 * or letters than any real one.
 */
export function isLongerThan(text: string, max: number): boolean {
  if (text.length > max * MAX_CHARACTER.units) return true;
  let count = 0;
  for (const { segment } of segmenter.segment(text)) {
    const letters = segment.match(/\p{L}/gu)?.length ?? 0;
    if (++count > max || segment.length > MAX_CHARACTER.units || letters > MAX_CHARACTER.letters) return true;
  }
  return false;
}

export function readNumber(fields: Fields, name: string, { min, max }: Range): number | undefined {
  const typed = fields.get(name);
  if (typed === undefined) return undefined;
  const digits = tidy(typed), value = /^\d+$/.test(digits) ? Number(digits) : NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal(name, { cause: "range", min, max });
}

export function readChoice<T extends string>(
  fields: Fields,
  name: string,
  choices: readonly T[],
): T | undefined {
  const typed = fields.get(name);
  return typed === undefined ? undefined : requireChoice(fields, name, choices);
}

export function requireChoice<T extends string>(fields: Fields, name: string, choices: readonly T[]): T {
  const typed = tidy(fields.get(name) ?? "").toLowerCase();
  const choice = choices.find((choice) => choice.toLowerCase() === typed);
  if (choice === undefined) throw new Refusal(name, { cause: "choice", choices });
  return choice;
}

export function readSeed(fields: Fields): string | null {
  const typed = fields.get("seed");
  if (typed === undefined) return null;
  if (isLongerThan(typed.trim(), MAX_SEED_LENGTH)) {
    throw new Refusal("seed", { cause: "length", max: MAX_SEED_LENGTH });
  }
  // Keep the seed as typed if normalising makes it too long, as `…` or `㎏` can. A stored seed must pass this check
  // again.
  const plain = typed.trim().normalize("NFKC").trim();
  return isLongerThan(plain, MAX_SEED_LENGTH) ? typed.trim() : plain;
}

/** A checkbox's field. */
export function readSwitch(fields: Fields, name: string): boolean {
  return readChoice(fields, name, ["on"]) !== undefined;
}

/** A date such as `2027-01-15`, as a day. */
export function readDay(fields: Fields, name: string): number | undefined {
  const typed = fields.get(name);
  if (typed === undefined) return undefined;
  const day = dayOf(Date.parse(tidy(typed)));
  if (day > 1 && dateText(day) === tidy(typed)) return day;
  throw new Refusal(name, { cause: "malformed" });
}

/** An IANA time zone. People write its city with spaces, as in `America/New York`. */
export function readZone(fields: Fields, name: string): string | undefined {
  const typed = fields.get(name);
  if (typed === undefined) return undefined;
  const zone = zoneNamed(tidy(typed).replaceAll(" ", "_"));
  if (!zone) throw new Refusal(name, { cause: "zone" });
  return zone;
}

/** Refuses any other field: to ignore it would start a game that was not asked for. */
export function allowOnly(fields: Fields, usable: readonly string[]): void {
  for (const name of fields.keys()) {
    if (!usable.includes(name)) throw new Refusal(name, { cause: "unusable" });
  }
}
