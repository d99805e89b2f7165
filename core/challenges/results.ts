import { findEvent, type Reaction } from "../play/context.ts";
import { rulesOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { DamagedRecord } from "../store/table.ts";
import { type Challenge, CHALLENGES, ENTRANTS, type Result } from "./records.ts";

/** The challenger's among them. */
export const MOST_RESULTS = 100;

/** Between equal wins, less of these is better. */
const TIE_BREAKERS = ["attempts", "seconds"];

/** The higher score first, then a win, then the better win, and then whoever was there first. */
export function byRank(a: Result, b: Result): number {
  const efforts = a.won && b.won
    ? TIE_BREAKERS.map((name) => (a.facts[name] ?? 0) - (b.facts[name] ?? 0))
    : [];
  return b.score - a.score || Number(b.won) - Number(a.won) || efforts.find(Boolean) || a.serial - b.serial;
}

export function newestSerial({ results }: Challenge): number {
  return Math.max(0, ...results.map(({ serial }) => serial));
}

export function resultOf(game: GameRecord, serial: number): Result {
  const { score, status, facts, assisted } = rulesOf(game).standing(game.state);
  const { player, replay, touched, aids = assisted ? ["assisted" as const] : [] } = game;
  return { player, serial, at: touched, score, won: status === "won", facts, aids, replay };
}

/** Any game may become a challenge, so every game notes its aids. Its log would lose them to the next undo. */
export const noteAids: Reaction = (_tx, { game: { notes, aids = [] } }) => {
  const [, action, , event] = notes.at(-1) ?? [];
  const used = action === "undo" && event === "undone" || action === "hint" && event === "hinted";
  return used && !aids.includes(action) ? { aids: [...aids, action] } : undefined;
};

/** A first try enters the table in the commit that ends it. That commit checks the table, so none is lost. */
export const enterResult: Reaction = async (tx, change) => {
  const { game } = change, id = game.challenge;
  if (!id || !findEvent(change, "ended")) return;
  try {
    const challenge = await tx.get(CHALLENGES, [id]);
    if (!challenge) return;
    const isFirst = (await tx.peek(ENTRANTS, [game.player, id]))?.first === change.id;
    const added = isFirst ? [resultOf(game, newestSerial(challenge) + 1)] : [];
    tx.set(CHALLENGES, [id], {
      ...challenge,
      lastTry: Math.max(challenge.lastTry, game.touched),
      results: [...challenge.results, ...added].sort(byRank).slice(0, MOST_RESULTS - 1),
    });
  } catch (error) {
    // The game must be able to end all the same.
    if (!(error instanceof DamagedRecord)) throw error;
  }
};
