import type { Standings } from "../../core/challenges/standings.ts";
import { isScored } from "../game/scoring.ts";
import type { Catalogue } from "../messages/en.ts";
import { PRESENTERS } from "../puzzles.ts";

/** A result's time, attempts or turns. It is empty for the time or attempts of a board that was not cleared. */
export function effortOf(t: Catalogue, standings: Standings, { won, facts }: Standings["target"]): string {
  const unfinished = !won && ("seconds" in facts || !isScored(standings));
  return unfinished ? "" : PRESENTERS[standings.puzzle].effort(t, facts).value;
}

/** A result within a sentence. Wins may have equal scores, so a win also says what it took. */
function resultText(t: Catalogue, standings: Standings, result: Standings["target"]): string {
  return t.challenges.result(result.score, result.won ? effortOf(t, standings, result) : "");
}

/**
 * A line for a chat. It always names the result to beat, since the link opens on that. Only the challenger says
 * "I scored".
 */
export function dareOf(t: Catalogue, standings: Standings, fromChallenger = false): string {
  const result = standings.target, game = gameOf(t, standings), words = t.challenges;
  if (isScored(standings)) {
    return (fromChallenger ? words.boast : words.description)(game, resultText(t, standings, result));
  }
  return result.won ? words.solvedIn(game, result.facts.attempts) : words.unsolved(game);
}

/** The game in a few words, such as "Link · Basic". */
export function gameOf(t: Catalogue, standings: Standings): string {
  const title = PRESENTERS[standings.puzzle].title(t, standings), { name } = t[standings.puzzle];
  return title.includes(name) ? title : `${name} · ${title}`;
}
