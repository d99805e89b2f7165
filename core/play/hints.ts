import { isSecret } from "../base/ids.ts";
import type { Action } from "../base/puzzle.ts";
import { rulesOf } from "../puzzles.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { hasKey } from "../store/receipts.ts";
import { NotFound, type Site } from "./context.ts";
import { reviveGame } from "./records.ts";
import { lastMoveOf } from "./screens.ts";
import { afterTime } from "./transition.ts";

/** A hint is searched for in the worker, before the transaction. So a retry does not repeat the search. */

export interface FoundHint {
  readonly found: unknown;
  /** The revision of the last move before the search, which identifies the board that was searched. */
  readonly lastMove: number;
}

/** Null if the game needs no search now, or has already handled the post with this key. */
export async function searchHint(site: Site, id: string, key?: string): Promise<FoundHint | null> {
  const stored = isSecret(id) && await site.store.get(GAMES, [id]);
  if (!stored) throw new NotFound();
  const before = await reviveGame(site, id, stored);
  if (hasKey(before.keys, key)) return null;

  const { game } = afterTime(before, site.clock());
  const rules = rulesOf(game), job = rules.controls.includes("hint") && rules.jobFor(game.state, "hint");
  if (!job) return null;
  const found = await site.analyst.ask(id, { ...job, puzzle: game.puzzle });
  return { found, lastMove: lastMoveOf(game.screens) };
}

/** Attaches the search's result to the press of Hint, unless the board has changed since the search. */
export function withHint(
  actions: readonly Action[],
  hint: FoundHint | null,
  game: GameRecord,
): readonly Action[] {
  return hint?.lastMove === lastMoveOf(game.screens) ? [{ type: "hint", found: hint.found }] : actions;
}
