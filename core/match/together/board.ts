import type { Site } from "../../play/context.ts";
import { addGame, deal } from "../../play/create.ts";
import { unlessGone } from "../../play/gone.ts";
import { loadGame, reviveGame, saveGame } from "../../play/records.ts";
import { rulesOf } from "../../puzzles.ts";
import { GAME_LIFETIME_MS, type GameRecord, GAMES } from "../../store/games.ts";
import { peopleOf } from "../match.ts";
import { startedState } from "../progress.ts";
import { type Match, MATCHES, type Progress } from "../records.ts";
import { seated } from "./link.ts";
import { needsSeating } from "./partners.ts";

/** The one game of a match that is played together. The match decides who sits at it, and it tells the match the rest. */

/** `unmade` until the match is first advanced, and `gone` once the game has been swept or is damaged. */
export type SharedBoard = GameRecord | "unmade" | "gone";

export async function readBoard(site: Site, match: Match): Promise<SharedBoard> {
  const id = match.board!, isOld = site.clock() >= match.startsAt + GAME_LIFETIME_MS;
  const reading = site.store.get(GAMES, [id]).then((stored): Promise<GameRecord> | SharedBoard =>
    stored ? reviveGame(site, id, stored) : isOld ? "gone" : "unmade"
  );
  return await unlessGone(reading) ?? "gone";
}

/** By participant: the pairs that each has taken. They all finish, and clear the board, at the same moment. */
export function progressOn(match: Match, board: SharedBoard): Progress[] {
  const game = typeof board === "string" ? null : board;
  const cleared = game !== null && rulesOf(game).standing(game.state).status === "won";
  return match.participants.map((_, index) => ({
    amount: game?.partners?.[index]?.pairs ?? 0,
    reachedAt: game?.touched ?? match.startsAt,
    finishedAt: game?.finished ? game.touched : null,
    cleared,
    cells: "",
    cols: 0,
    replay: game?.finished ? game.replay : null,
  }));
}

/** Whether the game must be made, ended for its host, or told who has come or gone. */
export function isBehind(match: Match, board: SharedBoard): boolean {
  if (typeof board === "string") return board === "unmade";
  return !board.finished && (match.stoppedAt !== undefined || needsSeating(board, peopleOf(match)));
}

/** It is safe to repeat, on any instance. It checks the match too, so that a late attempt cannot undo a newer one. */
export function updateBoard(site: Site, { id: matchId, board }: Match): Promise<void> {
  const id = board!;
  return site.store.transact(id, async (tx) => {
    const match = await tx.get(MATCHES, [matchId]);
    if (!match || match.result) return;
    const { setup, room, seed } = match, people = peopleOf(match);
    if (!await tx.get(GAMES, [id])) {
      const now = site.clock(), state = startedState(setup, await deal(site, setup, seed), now);
      const origin = { match: { id: matchId, index: 0, room }, partners: seated([], people, now) };
      await addGame(site, tx, { id, player: people[0].player, now, opening: { ...setup, state, ...origin } });
      return;
    }

    const before = await loadGame(site, tx, id), now = Math.max(site.clock(), before.touched);
    if (!isBehind(match, before)) return;
    const game = {
      ...before,
      revision: before.revision + 1,
      touched: now,
      receipts: tx.sign(before.receipts),
      partners: seated(before.partners!, people, now),
      ...match.stoppedAt !== undefined &&
        { state: rulesOf(before).expire(before.state, now), finished: true },
    };
    await saveGame(site, tx, { id, before, game, events: [] });
  });
}

/** When the match ended, or null if it goes on. One that was left for 90 days counts as having ended at its last click. */
export function endedAtOf(board: SharedBoard, now: number): number | null {
  if (typeof board === "string") return board === "gone" ? now - GAME_LIFETIME_MS : null;
  return board.finished || now >= board.touched + GAME_LIFETIME_MS ? board.touched : null;
}
