import type { Standings } from "../../core/challenges/standings.ts";
import type { Catalogue } from "../messages/en.ts";
import { PRESENTERS } from "../puzzles.ts";

/** What a result took. The time of a board that was not cleared says nothing. */
export function effortOf(t: Catalogue, { puzzle }: Standings, { won, facts }: Standings["target"]): string {
  return won || !("seconds" in facts) ? PRESENTERS[puzzle].effort(t, facts).value : "";
}

/** The game in a few words, such as "Link · Basic". */
export function gameOf(t: Catalogue, standings: Standings): string {
  const title = PRESENTERS[standings.puzzle].title(t, standings), { name } = t[standings.puzzle];
  return title.includes(name) ? title : `${name} · ${title}`;
}
