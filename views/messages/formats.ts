import { RecentMap } from "../../core/base/recent.ts";

type Category = Intl.LDMLPluralRule;
type TimeUnit = "second" | "minute" | "hour" | "day";

/** How one language writes numbers and lists. `Forms` has a word for each of its plural categories. */
export interface Formats<Forms extends readonly string[]> {
  /** With the language's decimal mark. Thousands are not grouped, since the score beside a board has no room for it. */
  number(n: number): string;
  /** With exactly one decimal place. */
  tenths(n: number): string;
  /** The form that goes with this number. */
  plural(n: number, ...forms: Forms): string;
  /** The number, and then its form: "21 пара". */
  count(n: number, ...forms: Forms): string;
  /** The number, and then the ending of its ordinal category: "21st". */
  ordinal(n: number, endings: Partial<Record<Category, string>> & { other: string }): string;
  /** In words, as the subject of a sentence: "1 minute". */
  duration(n: number, unit: TimeUnit): string;
  /** "A, B and C". */
  list(items: readonly string[]): string;
}

const NUMBERS_KEPT = 1000;

/** Every click's reply writes a few small numbers, and a lookup is quicker than a call to `Intl`. */
function cached<Result>(format: (n: number) => Result): (n: number) => Result {
  const known = new RecentMap<number, Result>(NUMBERS_KEPT);
  return (n) => known.get(n) ?? known.set(n, format(n)).get(n)!;
}

/**
 * A catalogue calls this once, because `Intl`'s formatters are slow to make. `categories` gives the order in which the
 * catalogue writes a word's forms. A category that is left out takes the last form.
 */
export function formatsFor<const Categories extends readonly Category[]>(
  locale: string,
  categories: Categories,
): Formats<{ [Index in keyof Categories]: string }> {
  const cardinals = new Intl.PluralRules(locale);
  const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });
  const lists = new Intl.ListFormat(locale);
  const numbers = (options: Intl.NumberFormatOptions): (n: number) => string =>
    new Intl.NumberFormat(locale, { useGrouping: false, ...options }).format;
  const number = cached(numbers({}));
  const formOf = cached((n) => categories.indexOf(cardinals.select(n)));
  const durations: Partial<Record<TimeUnit, (n: number) => string>> = {};
  const plural = (n: number, ...forms: readonly string[]): string =>
    forms[formOf(n)] ?? forms[forms.length - 1];
  return {
    number,
    tenths: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    plural,
    count: (n, ...forms) => `${number(n)} ${plural(n, ...forms)}`,
    ordinal: (n, endings) => number(n) + (endings[ordinals.select(n)] ?? endings.other),
    duration: (n, unit) => (durations[unit] ??= numbers({ style: "unit", unit, unitDisplay: "long" }))(n),
    list: (items) => lists.format(items),
  };
}
