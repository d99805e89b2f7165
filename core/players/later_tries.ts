import { withdraw } from "../leaderboards/entries.ts";
import type { Site } from "../play/context.ts";
import { firstTriesOf, inOrderOfStart, isSamePuzzle, latestTries } from "../play/first_tries.ts";
import { reviveGame } from "../play/records.ts";
import { GAMES } from "../store/games.ts";
import { HISTORY } from "../store/history.ts";
import { type FirstTry, type Player, readPlayer, updatePlayer } from "../store/players.ts";
import { passOverDamaged } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { historyKey, summaryOf } from "./history.ts";
import { recountPlayer } from "./recount.ts";

/**
 * Two players who merge may each have had a first try at one daily puzzle. The one that began earlier counts, and
 * the later becomes practice. The merge's commit has no checks to spare for games, so it only lists the later tries
 * in the player's record, and `demoteLaterTries` changes them afterwards.
 */

/** The first tries of both players, with one for each puzzle. */
export async function uniteFirstTries(
  tx: Transaction,
  host: Player,
  guest: Player,
): Promise<Pick<Player, "firstTries" | "laterTries">> {
  const firstTries = firstTriesOf(host), laterTries = [...host.laterTries, ...guest.laterTries];
  for (const theirs of firstTriesOf(guest)) {
    const index = firstTries.findIndex((first) => isSamePuzzle(first, theirs));
    if (index < 0) {
      firstTries.push(theirs);
      continue;
    }
    const [earlier, later] = await inOrderOfStart<FirstTry>(tx, firstTries[index], theirs);
    firstTries[index] = earlier;
    laterTries.push(later.game);
  }
  return { firstTries: latestTries(firstTries), laterTries };
}

/** Makes the player's later tries practice, in their records, history, totals and leaderboards. It is safe to repeat. */
export async function demoteLaterTries(site: Site, player: string | null): Promise<void> {
  const { id, laterTries } = await readPlayer(site.store, player);
  if (!id || laterTries.length === 0) return;
  for (const game of laterTries) {
    await site.store.transact(game, (tx) => demote(site, tx, game)).catch(passOverDamaged);
  }
  await recountPlayer(site, id);
  await site.store.transact(
    id,
    (tx) =>
      updatePlayer(tx, id, (player) => ({
        laterTries: player.laterTries.filter((game) => !laterTries.includes(game)),
      })),
  );
}

async function demote(site: Site, tx: Transaction, id: string): Promise<void> {
  const stored = await tx.get(GAMES, [id]);
  if (!stored) return;
  const before = await reviveGame(site, id, stored);
  const game = { ...before, firstTry: false, practice: true, leaderboard: null, entered: false };
  tx.set(GAMES, [id], game);
  // Write the player's record along with the summary. An erasure at this moment then fails the commit, and leaves no
  // summary behind.
  const player = await updatePlayer(tx, game.player, () => ({})), summary = summaryOf(game);
  if (player.id && game.finished) tx.set(HISTORY, historyKey(game.player, summary), summary);
  if (!before.leaderboard || !player.id) return;
  // Its entry may not have moved to the player's current id yet.
  for (const holder of new Set([game.player, player.id])) {
    await withdraw(tx, holder, [[before.leaderboard, before.day]], game.replay);
  }
}
