import { findEvent, onEvent, type Reaction } from "../play/context.ts";
import { rulesOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { DamagedRecord } from "../store/table.ts";
import { type Challenge, CHALLENGES, ENTRANTS, LOWER_RESULTS, type Result } from "./records.ts";

/** The most results that a challenge lists, counting the challenger's. */
export const MOST_RESULTS = 100;
/** How many first tries a challenge's own record holds. The others are in `LOWER_RESULTS`. */
export const RESULTS_IN_RECORD = MOST_RESULTS - 1;

/** Facts that break a tie between two wins. The lower value is better. */
const TIE_BREAKERS = ["attempts", "seconds"];

/** Sorts the higher score first, then a win, then the better win, and then whoever was there first. */
function rankKeyOf({ score, won, facts, serial }: Result): number[] {
  const efforts = TIE_BREAKERS.map((name) => won ? facts[name] ?? 0 : 0);
  // `0 - score` is never -0, which KV would sort apart from 0.
  return [0 - score, won ? 0 : 1, ...efforts, serial];
}

function byRank(a: Result, b: Result): number {
  const other = rankKeyOf(b);
  return rankKeyOf(a).map((part, i) => part - other[i]).find(Boolean) ?? 0;
}

/** The results that hold a place, in order. Erased players have none, and two who merged keep the earlier result. */
export function placed(
  results: readonly Result[],
  players: ReadonlyMap<string, { id: string | null }>,
): Result[] {
  const idOf = ({ player }: Result): string | null => players.get(player)?.id ?? null;
  const present = results.filter(idOf).sort((a, b) => a.serial - b.serial);
  return Array.from(Map.groupBy(present, idOf).values(), ([first]) => first).sort(byRank);
}

export function newestSerial({ results, lastSerial = 0 }: Challenge): number {
  return Math.max(lastSerial, ...results.map(({ serial }) => serial));
}

export function resultOf(game: GameRecord, serial: number): Result {
  const { score, status, facts, assisted } = rulesOf(game).standing(game.state);
  const { player, replay, touched, aids = assisted ? ["assisted" as const] : [] } = game;
  return { player, serial, at: touched, score, won: status === "won", facts, aids, replay };
}

/**
 * Records the aids that a game has used, since any game may become a challenge. They cannot be read from the log,
 * because an undo and a new move overwrite its steps.
 */
export const noteAids: Reaction = (_tx, change) => {
  const { notes, aids = [] } = change.game;
  // A shuffle changes the board, so its note has moved on to a new step of the log.
  const [, action, , event] = notes.at(-1) ?? findEvent(change, "moved")?.logged.notes?.at(-1) ?? [];
  const used = action === "undo" && event === "undone" || action === "hint" && event === "hinted" ||
    action === "shuffle" && event === "shuffled";
  return used && !aids.includes(action) ? { aids: [...aids, action] } : undefined;
};

/**
 * Adds a first try to the challenge's results, in the commit that ends it. That commit checks the challenge's version,
 * so two tries that end together are both kept.
 */
export const enterResult: Reaction = onEvent("ended", async (tx, change) => {
  const { game } = change, id = game.challenge;
  if (!id) return;
  try {
    const challenge = await tx.get(CHALLENGES, [id]);
    if (!challenge) return;
    // A first try that was discarded, and brought back after a second one, was played with the deal known.
    const entrant = await tx.peek(ENTRANTS, [game.player, id]);
    const isFirst = entrant?.first === change.id && entrant.latest === change.id;
    const lastSerial = newestSerial(challenge) + Number(isFirst);
    const results = [...challenge.results, ...isFirst ? [resultOf(game, lastSerial)] : []].sort(byRank);
    for (const lower of results.splice(RESULTS_IN_RECORD)) {
      tx.set(LOWER_RESULTS, [id, ...rankKeyOf(lower)], { format: 3, result: lower });
    }
    const lastTry = Math.max(challenge.lastTry, game.touched);
    tx.set(CHALLENGES, [id], { ...challenge, lastTry, lastSerial, results });
  } catch (error) {
    // Ignore a damaged challenge, so that the game can still end.
    if (!(error instanceof DamagedRecord)) throw error;
  }
});
