/** What the oldest supported browsers have, according to MDN's compatibility data. */
import data from "@mdn/browser-compat-data" with { type: "json" };
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";

export const { css, api, javascript } = data as unknown as CompatData;

const OLDEST = { firefox: 91, safari_ios: 15, chrome_android: 88 } as const;
type Browser = keyof typeof OLDEST;

/** Whether a browser has the feature, with this prefix or none. */
function has(browser: Browser, feature: Identifier, prefix?: string) {
  return [feature.__compat!.support[browser] ?? []].flat().some((support) =>
    support.prefix === prefix && !support.flags && !support.alternative_name &&
    versionOf(support.version_added) <= OLDEST[browser] &&
    versionOf(support.version_removed) > OLDEST[browser]
  );
}

const versionOf = (text: unknown) => parseFloat(String(text).replace("≤", "")) || Infinity;

/** The oldest browsers that have the feature under none of these prefixes. One that MDN does not list passes. */
export function lacking(feature: Identifier | undefined, prefixes: (string | undefined)[] = [undefined]) {
  if (!feature?.__compat) return [];
  return (Object.keys(OLDEST) as Browser[])
    .filter((browser) => !prefixes.some((prefix) => has(browser, feature, prefix)))
    .map((browser) => `${browser} ${OLDEST[browser]}`);
}

/** A use of a feature that some of the oldest browsers lack. */
export interface Finding {
  feature: string;
  line: number;
  browsers: string[];
}
