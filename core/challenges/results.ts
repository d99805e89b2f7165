import { findEvent, type Reaction } from "../play/context.ts";
import { rulesOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { readPlayers } from "../store/players.ts";
import { DamagedRecord } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Challenge, CHALLENGES, ENTRANTS, type Result } from "./records.ts";

/** The most results that a challenge lists, counting the challenger's. */
export const MOST_RESULTS = 100;

/** Facts that break a tie between two wins. The lower value is better. */
const TIE_BREAKERS = ["attempts", "seconds"];

/** The higher score first, then a win, then the better win, and then whoever was there first. */
function byRank(a: Result, b: Result): number {
  const efforts = a.won && b.won
    ? TIE_BREAKERS.map((name) => (a.facts[name] ?? 0) - (b.facts[name] ?? 0))
    : [];
  return b.score - a.score || Number(b.won) - Number(a.won) || efforts.find(Boolean) || a.serial - b.serial;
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

export function newestSerial({ results }: Challenge): number {
  return Math.max(0, ...results.map(({ serial }) => serial));
}

export function resultOf(game: GameRecord, serial: number): Result {
  const { score, status, facts, assisted } = rulesOf(game).standing(game.state);
  const { player, replay, touched, aids = assisted ? ["assisted" as const] : [] } = game;
  return { player, serial, at: touched, score, won: status === "won", facts, aids, replay };
}

/**
 * Records the aids that a game has used, since any game may become a challenge. The log will not do: an undo and a new
 * move overwrite its steps.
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
export const enterResult: Reaction = async (tx, change) => {
  const { game } = change, id = game.challenge;
  if (!id || !findEvent(change, "ended")) return;
  try {
    const challenge = await tx.get(CHALLENGES, [id]);
    if (!challenge) return;
    // A first try that was discarded, and brought back after a second one, was played with the deal known.
    const entrant = await tx.peek(ENTRANTS, [game.player, id]);
    const isFirst = entrant?.first === change.id && entrant.latest === change.id;
    const added = isFirst ? [resultOf(game, newestSerial(challenge) + 1)] : [];
    tx.set(CHALLENGES, [id], {
      ...challenge,
      lastTry: Math.max(challenge.lastTry, game.touched),
      results: await thoseThatFit(tx, challenge.target, [...challenge.results, ...added]),
    });
  } catch (error) {
    // Ignore a damaged challenge, so that the game can still end.
    if (!(error instanceof DamagedRecord)) throw error;
  }
};

/** Sorts the results. If there are too many, it first drops those of erased or merged players, and then the worst. */
async function thoseThatFit(tx: Transaction, target: Result, results: readonly Result[]): Promise<Result[]> {
  if (results.length < MOST_RESULTS) return results.toSorted(byRank);
  const all = [target, ...results], players = await readPlayers(tx, all.map(({ player }) => player));
  const isBanned = ({ player }: Result): number => Number(players.get(player)!.banned ?? false);
  const present = placed(all, players).sort((a, b) => isBanned(a) - isBanned(b));
  const places = present.includes(target) ? MOST_RESULTS - 1 : MOST_RESULTS;
  return present.filter((result) => result !== target).slice(0, places);
}
