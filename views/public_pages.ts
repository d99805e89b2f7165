import { LANDING_NAMES, type LandingName } from "./landing/puzzles.ts";
import { CATALOGUES, type Language, LANGUAGES } from "./languages.ts";

/** The pages that search engines may list. Every other page says `noindex`. */

export interface PublicPage {
  /** Its address in each language. A crawler sends no cookie and no `Accept-Language`, so the address must decide. */
  readonly paths: Readonly<Record<Language, string>>;
  /** For a reader of any other language. */
  readonly defaultPath: string;
}

function publicPage(pathOf: (language: Language) => string, defaultPath = pathOf(LANGUAGES[0])): PublicPage {
  const paths = Object.fromEntries(LANGUAGES.map((language) => [language, pathOf(language)]));
  return { paths: paths as PublicPage["paths"], defaultPath };
}

export function landingPath(name: LandingName, language: Language): string {
  return `/${language.toLowerCase()}/${CATALOGUES[language].landing.games[name].slug}`;
}

export function pathIn(language: Language, path: string): string {
  return `${path}?lang=${language}`;
}

/** These follow their visitor's language, unless the address has `?lang=`. */
const PLAIN_PATHS = ["/", "/help", "/daily", "/journey", "/levels", "/casual", "/shisen", "/about"];

export const PUBLIC_PAGES: readonly PublicPage[] = [
  ...LANDING_NAMES.map((name) => publicPage((language) => landingPath(name, language))),
  ...PLAIN_PATHS.map((path) => publicPage((language) => pathIn(language, path), path)),
];

/** Every address of a page, each once. */
export function pathsOf({ paths, defaultPath }: PublicPage): string[] {
  return [...new Set([defaultPath, ...Object.values(paths)])];
}

/** The values of `hreflang`, each with its address. A region that a catalogue also serves leads to that catalogue. */
export function alternatesOf({ paths, defaultPath }: PublicPage): [hreflang: string, path: string][] {
  const alternates = LANGUAGES.flatMap((language) =>
    [...new Set([language, ...CATALOGUES[language].language.serves])]
      .map((tag): [string, string] => [tag, paths[language]])
  );
  return [...alternates, ["x-default", defaultPath]];
}

const BY_PATH = new Map(PUBLIC_PAGES.flatMap((page) => pathsOf(page).map((path) => [path, page])));

export function publicPageAt(path: string): PublicPage | undefined {
  return BY_PATH.get(path);
}
