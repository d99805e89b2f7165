import { isSecret } from "../base/ids.ts";
import { play } from "../play/click.ts";
import { NotFound, type Site } from "../play/context.ts";
import { passOverMissing } from "../play/gone.ts";
import { reviveGame } from "../play/records.ts";
import { rulesOf } from "../puzzles.ts";
import {
  DISCARDED_LIFETIME_MS,
  DUE,
  type GameRecord,
  GAMES,
  pointerTo,
  UNFINISHED,
  unfinishedKey,
  UNLISTED,
} from "../store/games.ts";
import type { Transaction } from "../store/transaction.ts";
import { idsOf } from "./identity.ts";
import { unlist } from "./unfinished.ts";

/** Taking a game off the list of games to continue, and putting it back. Both are safe to repeat. */

/**
 * Gives false for a race under way, which cannot be discarded because its rivals would wait for it. Throws `NotFound`
 * for another player's game.
 */
export async function discardGame(site: Site, player: string | null, id: string): Promise<boolean> {
  const game = await ownUnfinished(site, player, id);
  if (!game || game.discarded) return true;
  if (game.match) return false;
  // Pause first. Otherwise the game could time out while it is discarded, or have lost time when it is restored.
  await play(site, id, [{ type: "pause" }]).catch(passOverMissing);
  await changeUnfinished(site, id, (tx, game) => {
    unlist(tx, unfinishedKey(id, game));
    if (game.discarded || mustStayOpen(game)) return;
    const discarded = site.clock();
    tx.set(GAMES, [id], { ...game, discarded });
    tx.set(DUE, [discarded + DISCARDED_LIFETIME_MS, id], pointerTo(id));
  });
  return true;
}

/** Throws `NotFound` if the game has been deleted since. */
export async function restoreGame(site: Site, player: string | null, id: string): Promise<void> {
  if (!await ownUnfinished(site, player, id)) throw new NotFound();
  await changeUnfinished(site, id, (tx, { discarded, ...game }) => {
    if (discarded) tx.set(GAMES, [id], game);
    tx.delete(UNLISTED, [game.player, id]);
    tx.set(UNFINISHED, unfinishedKey(id, game), pointerTo(id));
  });
}

/** The game, if it is the player's and can be put back on their list. */
export async function restorableGame(
  site: Site,
  player: string | null,
  id?: string,
): Promise<GameRecord | null> {
  if (!id || !isSecret(id)) return null;
  const keys = (await idsOf(site, player)).map((owner) => [owner, id]);
  return (await site.store.getMany(UNLISTED, keys)).length > 0 ? ownUnfinished(site, player, id) : null;
}

/**
 * Whether discarding must only take the game off the list, and keep it open. A leaderboard entry needs its replay. The
 * daily page needs the first try, since no other is ranked. A try at a challenge must not be used up before its board
 * has been seen.
 */
function mustStayOpen(game: GameRecord): boolean {
  const unseen = game.challenge !== undefined && rulesOf(game).standing(game.state).status === "ready";
  return game.entered || game.firstTry === true || unseen;
}

/** The player's unfinished game, even if it is discarded. Null if it is gone or finished. */
async function ownUnfinished(site: Site, player: string | null, id: string): Promise<GameRecord | null> {
  const stored = isSecret(id) && await site.store.get(GAMES, [id]);
  if (!stored) return null;
  const game = await reviveGame(site, id, stored);
  if (!(await idsOf(site, player)).includes(game.player)) throw new NotFound();
  return game.finished ? null : game;
}

function changeUnfinished(
  site: Site,
  id: string,
  change: (tx: Transaction, game: GameRecord) => void,
): Promise<void> {
  return site.store.transact(id, async (tx) => {
    const stored = await tx.get(GAMES, [id]);
    if (stored && !stored.finished) change(tx, await reviveGame(site, id, stored));
  });
}
