import { useRequestContext } from "hono/jsx-renderer";
import { TILE_REWARDS } from "../core/players/puzzles.ts";
import type { Language } from "./languages.ts";
import type { Catalogue } from "./messages/en.ts";

export { CATALOGUES, type Language, LANGUAGES } from "./languages.ts";

/** Each setting and its values, the default first. */
export const SETTINGS = {
  easy: ["off", "on"],
  theme: ["auto", "light", "dark"],
  tiles: ["pictures", "mahjong", "characters", ...TILE_REWARDS],
  balls: ["symbols", "plain"],
  speed: ["normal", "slow", "fast"],
  equals: ["on", "off"],
  ask: ["on", "off"],
  effects: ["on", "off"],
  music: ["off", "on"],
  motion: ["auto", "reduced"],
  phrases: ["on", "off"],
} as const;

export type SettingName = keyof typeof SETTINGS;
export type Settings = { readonly [Name in SettingName]: typeof SETTINGS[Name][number] };
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** How one request's page should look and read. */
export interface Ui {
  readonly t: Catalogue;
  readonly language: Language;
  readonly settings: Settings;
  /** The time zone in which dates are shown. It is UTC until the visitor has one. */
  readonly zone: string;
  readonly hasZone: boolean;
  /** The site's public address, for link previews and for links to share. */
  readonly origin: string;
}

/** For any component: it comes from the request that is being answered. */
export function useUi(): Ui {
  return useRequestContext<{ Variables: { ui: Ui } }>().get("ui");
}

/** A page changes the others with no reload: by its sound button, the question about the rank, or muting a room. */
const SEEN_SETTINGS = SETTING_NAMES.filter((name) => !["effects", "music", "ask", "phrases"].includes(name));

/** A short name for a language and settings, to tell whether an open page still has the right ones. */
export function preferencesKey({ language, settings }: Ui): string {
  let key = `p${language}`;
  // One character for each setting, so that no key is the start of another.
  for (const name of SEEN_SETTINGS) {
    key += (SETTINGS[name] as readonly string[]).indexOf(settings[name]).toString(36);
  }
  return key;
}
