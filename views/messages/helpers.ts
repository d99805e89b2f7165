import type { ALIAS_WORDS } from "../../core/rooms/names.ts";

/** What the site must know of a language, apart from its words. */
export interface LanguageFacts {
  /** In the language itself, for the picker. */
  readonly name: string;
  /** The tags for which it is chosen, besides its own. Each also covers longer ones: `zh-Hant` covers `zh-Hant-HK`. */
  readonly serves: readonly string[];
  /** For `og:locale`, which wants a language and a country. */
  readonly previewLocale: `${string}_${string}`;
  /** For the characters that the system's own font lacks. */
  readonly fonts: readonly string[];
  /** `Intl`'s width for the weekdays over a calendar's columns. */
  readonly weekdays: "narrow" | "short";
  /** Words for the site's staff, which no player may take as a name. */
  readonly reservedNames: readonly string[];
}

/**
 * The English catalogue's parts end in `satisfies Words`. Because this union has a tuple in it, TypeScript then gives
 * each list a fixed length, and a translation that lacks a paragraph fails the type check.
 */
export type Words =
  | string
  | object
  | readonly []
  | readonly Words[]
  | ((...values: never[]) => Words)
  | { readonly [key: string]: Words };

type ListOf<Length extends number, Items extends string[] = []> = Items["length"] extends Length ? Items
  : ListOf<Length, [...Items, string]>;

/** The adjectives or the animals of generated names. */
export type AliasWords = ListOf<typeof ALIAS_WORDS>;

/** A tile or a ball: its name for screen readers, and one character for text browsers and the character set. */
export interface PieceWords {
  readonly name: string;
  readonly label: string;
  /** The name and the label together, so that someone who uses voice control can say what they see. */
  readonly spoken: string;
}

/** Pairs names with one character of `labels` each. The result's type keeps their number. */
export function pieces<const Names extends readonly string[]>(
  names: Names,
  labels: string,
): { [Index in keyof Names]: PieceWords } {
  return names.map((name, index) => {
    const label = labels[index];
    return { name, label, spoken: name.includes(label) ? name : `${name} ${label}` };
  }) as { [Index in keyof Names]: PieceWords };
}

/** Words for every cause of a refusal. */
export type CauseWords<Cause extends { cause: string }> = {
  readonly [C in Cause as C["cause"]]: (reason: C) => string;
};

const SPACED = String.raw`[\w\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]`;
const SPACED_START = new RegExp(`^${SPACED}`, "u"), SPACED_END = new RegExp(`${SPACED}\\p{M}*$`, "u");

/** Puts a name into Chinese text, with a space wherever a digit or a letter of an alphabet would touch it. */
export function around(before: string, name: string, after: string): string {
  const left = before && SPACED_START.test(name) ? " " : "";
  const right = after && SPACED_END.test(name) ? " " : "";
  return `${before}${left}${name}${right}${after}`;
}
