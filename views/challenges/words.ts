import type { Standings } from "../../core/challenges/standings.ts";
import type { Catalogue } from "../messages/en.ts";
import { PRESENTERS } from "../puzzles.ts";

/** What a result took. The time or the attempts of a board that was not cleared say nothing. */
export function effortOf(t: Catalogue, { puzzle }: Standings, { won, facts }: Standings["target"]): string {
  const unfinished = !won && ("seconds" in facts || "attempts" in facts);
  return unfinished ? "" : PRESENTERS[puzzle].effort(t, facts).value;
}

/** A result within a sentence. Wins may have equal scores, so a win also says what it took. */
export function resultText(t: Catalogue, standings: Standings, result: Standings["target"]): string {
  return t.challenges.result(result.score, result.won ? effortOf(t, standings, result) : "");
}

/** The game in a few words, such as "Link · Basic". */
export function gameOf(t: Catalogue, standings: Standings): string {
  const title = PRESENTERS[standings.puzzle].title(t, standings), { name } = t[standings.puzzle];
  return title.includes(name) ? title : `${name} · ${title}`;
}
