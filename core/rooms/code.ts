import { randomInt } from "node:crypto";
import { tidy } from "../base/fields.ts";
import { asLatinCapitals } from "../base/latin.ts";

/** Without 0, O, 1, I and L, which are taken for each other. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 8;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** A code as someone typed it: in either case, with spaces, or with the punctuation that a chat added. */
export function readCode(typed: string): string | null {
  const code = asLatinCapitals(tidy(typed)).replace(/[\s\p{P}]/gu, "");
  return code.length === CODE_LENGTH && [...code].every((letter) => ALPHABET.includes(letter)) ? code : null;
}
