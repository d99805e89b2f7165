import { RecentMap } from "../base/recent.ts";
import { isObsceneInChinese } from "./chinese.ts";
import { isObsceneInEnglish } from "./english.ts";
import { addReserved, isReserved, type Labels } from "./reserved.ts";
import { isObsceneInRussian } from "./russian.ts";
import { visibleText } from "./spelling.ts";
import { isObsceneInVietnamese } from "./vietnamese.ts";

export type Verdict = "acceptable" | "obscene" | "reserved";

const CHECKS = [isObsceneInEnglish, isObsceneInChinese, isObsceneInVietnamese, isObsceneInRussian];

/** Stored names are judged each time that they are shown, and a leaderboard shows a hundred. */
const verdicts = new RecentMap<string, Verdict>(10_000);

/** A name is judged in every language, whichever its player reads, because everyone sees it. */
export function judgeName(name: string): Verdict {
  if (!verdicts.has(name)) verdicts.set(name, verdictOn(visibleText(name)));
  return verdicts.get(name)!;
}

function verdictOn(text: string): Verdict {
  if (CHECKS.some((isObscene) => isObscene(text))) return "obscene";
  return isReserved(text) ? "reserved" : "acceptable";
}

/** Refuses these words as names from now on. The catalogues lie in a layer above this one, so the app hands theirs in. */
export function reserveLabels({ labels, numbered }: Labels): void {
  addReserved({ labels: labels.map(visibleText), numbered: numbered.map(visibleText) });
  verdicts.clear();
}

/** A stored name that would be refused today is shown as the empty name, which is an anonymous player's. */
export function shownName(stored: string): string {
  return judgeName(stored) === "acceptable" ? stored : "";
}
