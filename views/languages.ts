import type { Labels } from "../core/names/reserved.ts";
import { type Catalogue, en } from "./messages/en.ts";
import { ru } from "./messages/ru.ts";
import { vi } from "./messages/vi.ts";
import { zhCN } from "./messages/zh-CN.ts";
import { zhTW } from "./messages/zh-TW.ts";

/** Every language, by its tag, in the picker's order. The first is the default. */
const BY_TAG = {
  "en": en,
  "zh-CN": zhCN,
  "zh-TW": zhTW,
  "vi": vi,
  "ru": ru,
};

export type Language = keyof typeof BY_TAG;
export const CATALOGUES: Readonly<Record<Language, Catalogue>> = BY_TAG;
export const LANGUAGES = Object.keys(BY_TAG) as readonly Language[];

const SERVED = new Map(
  LANGUAGES.flatMap((language) =>
    [language, ...CATALOGUES[language].language.serves].map((tag) => [tag.toLowerCase(), language])
  ),
);

/** A language, a script and a region. Later subtags never choose a catalogue. */
const MOST_SUBTAGS = 3;

/** The language that serves a tag, or else the longest start of it: `zh-Hant-HK`, then `zh-Hant`, then `zh`. */
export function languageServing(tag: string | null | undefined): Language | undefined {
  const subtags = tag?.trim().toLowerCase().split(/[-_]/, MOST_SUBTAGS) ?? [];
  return subtags.map((_, last) => SERVED.get(subtags.slice(0, last + 1).join("-"))).findLast(Boolean);
}

/** What a catalogue calls the staff, and those who have no name of their own. No player may pass for one of them. */
export function reservedLabels({ language, scores, rooms, playNow }: Catalogue): Labels {
  const unnamed = [
    scores.anonymous,
    ...Object.values(rooms.computers),
    playNow.recording,
    playNow.computer(1),
  ];
  return { labels: [...language.reservedNames, ...unnamed], numbered: [rooms.player(1)] };
}

/** Each language's fallback fonts. They matter for Chinese, whose characters are drawn differently in each region. */
export function fontsCss(): string {
  return LANGUAGES.map((language) => {
    const fallbacks = CATALOGUES[language].language.fonts.map((font) => `"${font}"`);
    const families = ["ui-rounded", "system-ui", ...fallbacks, "sans-serif"];
    return `[lang="${language}"] { font-family: ${families.join(", ")}; }`;
  }).join("\n");
}
