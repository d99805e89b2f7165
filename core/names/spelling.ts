import unhomoglyph from "unhomoglyph";
import { RecentMap } from "../base/recent.ts";

/** Ways to read a name that undo disguises: invisible characters, look-alike letters, digits for letters, and spacing. */

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** Without invisible characters, and with wide, circled and bold letters as ordinary ones. */
export function visibleText(name: string): string {
  return name.replace(INVISIBLE, "").normalize("NFKC");
}

/** Whether a reader could take one name for the other. Case is ignored, but accents count: Lan and Lân differ. */
export function looksAlike(one: string, other: string): boolean {
  const [a, b] = [one, other].map(likenessesOf);
  return a.some((likeness) => b.includes(likeness));
}

/** A room compares all of its names at each of its changes. */
const likenesses = new RecentMap<string, readonly string[]>(10_000);

/** Two names look alike if they share one of these, so many names can be compared through a set. */
export function likenessesOf(name: string): readonly string[] {
  if (!likenesses.has(name)) {
    const plain = visibleText(name).replace(/\s+/g, " ").trim().normalize("NFD");
    likenesses.set(name, [`letters ${plain.toLowerCase()}`, `shapes ${unhomoglyph(plain).toLowerCase()}`]);
  }
  return likenesses.get(name)!;
}

/** Gives a function that replaces each character of `from` with the one at the same place in `to`. */
export function translator(from: string, to: string): (text: string) => string {
  const targets = [...to], table = new Map([...from].map((character, i) => [character, targets[i]]));
  return (text) => [...text].map((character) => table.get(character) ?? character).join("");
}

/** Look-alikes that Unicode's table leaves out, or maps to something other than a plain Latin letter. */
const moreLookAlikes = translator(
  "ᴀʙᴅᴇꜰɢʜᴊᴋʟᴍɴᴘʀᴛкĸмнтпηυμετκðÐƒ¢€",
  "abdefghjklmnprtkkmhtnnuuetkđđfce",
);
const digitsAsLatin = translator("0134578@$!|", "oieastbasii");
const latinAsCyrillic = translator("abcehkmnoptuxy0346@ё", "абсенкмпортихуозчбае");

/** In lower case, with letters of other scripts as the Latin ones that they look like. Accents stay. */
export function asLatin(text: string): string {
  // ASCII is left alone, because Unicode's table would turn "m" into "rn", and "I" into "l".
  const replaced = moreLookAlikes(text).normalize("NFD").replace(/[^\p{ASCII}\p{M}đĐ]/gu, unhomoglyph);
  return replaced.toLowerCase().normalize();
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d").normalize();
}

/** Reads "sh1t" and "a$$" as words. A number that stands alone stays a number. */
export function withDigitsAsLetters(text: string): string {
  return /\p{L}/u.test(text)
    ? text.replace(/\S+/g, (part) => /^\d{2,}$/.test(part) ? part : digitsAsLatin(part))
    : text;
}

/** In lower case, with Latin and Greek letters and digits as the Cyrillic ones that they look like. */
export function asCyrillic(text: string): string {
  if (!/\p{sc=Cyrillic}/u.test(text)) return "";
  return latinAsCyrillic(text.replace(/\P{sc=Cyrillic}+/gu, asLatin).toLowerCase()).replace(/\p{M}/gu, "");
}

/** The runs of letters. Single letters in a row make one word, so "b a d" and "b.a.d" read as "bad". */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/[^\p{L}\p{M}]+/gu, " ").replace(/\p{sc=Han}+/gu, " ").trim();
  return spaced.replace(/(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu, "").split(/ +/).filter(Boolean);
}

/** No listed phrase has more words, and no listed word is worth cutting into more pieces. */
const LONGEST_RUN = 6;

/** Each run of two or more neighbouring words, written as one word. */
export function joinedRuns(words: readonly string[]): string[] {
  return words.flatMap((_, start) => {
    const run = words.slice(start, start + LONGEST_RUN);
    return run.slice(1).map((_, i) => run.slice(0, i + 2).join(""));
  });
}

/** A list that is written as words with white space between them. */
export function list(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** The source of a regular expression that matches any item of such a list. */
export function anyOf(words: string): string {
  return `(?:${list(words).join("|")})`;
}
