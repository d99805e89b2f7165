import { Refusal } from "./refusal.ts";

/** Why a pasted position is not read. Lines count from 1 as they were typed, blank ones too. */
export type DoubtCause =
  /** A field that is no kind, no stone and not empty: a title, say. */
  | { cause: "notACell"; line: number; text: string }
  /** A number such as 36 or 1.5. */
  | { cause: "notAKind"; line: number; text: string; max: number }
  | { cause: "uneven"; line: number; found: number; other: number; expected: number }
  /** `12` alone in its row may be one tile or two. */
  | { cause: "oneOrMany"; line: number; text: string }
  /** Commas or spaces beside semicolons, where the semicolons may part cells or rows. */
  | { cause: "semicolons"; line: number }
  /** Where -1 is the empty cell, 0 is often a kind. */
  | { cause: "zero"; line: number }
  | { cause: "headings"; line: number }
  /** The second line of a Markdown table, which may be its rule or a row of empty cells. */
  | { cause: "dashes"; line: number }
  | { cause: "brackets"; line: number };

export class Doubt extends Refusal<DoubtCause> {
  constructor(reason: DoubtCause) {
    super("board", reason);
  }
}

export function doubt(reason: DoubtCause): never {
  throw new Doubt(reason);
}

const LONGEST_QUOTE = 20;

/** As much of a text as a message should repeat. */
export function excerpt(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : text;
}
