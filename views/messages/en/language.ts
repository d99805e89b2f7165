import { formatsFor } from "../formats.ts";
import type { LanguageFacts } from "../helpers.ts";

export const language: LanguageFacts = {
  name: "English",
  serves: ["en"],
  previewLocale: "en_GB",
  fonts: ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"],
  weekdays: "narrow",
  reservedNames: ["Admin", "Moderator", "Staff"],
};

export const intl = formatsFor("en-GB", ["one", "other"]);

/** A number with a noun whose plural adds an s. */
export function count(n: number, noun: string): string {
  return intl.count(n, noun, `${noun}s`);
}

export function ordinal(n: number): string {
  return intl.ordinal(n, { one: "st", two: "nd", few: "rd", other: "th" });
}
