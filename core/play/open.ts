import { variantOf } from "../puzzles.ts";
import { DiskFull } from "../store/database.ts";
import { readPlayer } from "../store/players.ts";
import { play, type Played } from "./click.ts";
import type { Site } from "./context.ts";
import { loadGame, saveGame } from "./records.ts";
import { afterTime } from "./transition.ts";

/** Loads a game for its page. It ends the game if its time has run out, and updates the player's best in it. */
export async function openGame(site: Site, id: string): Promise<Played> {
  try {
    return await asShown(site, await play(site, id));
  } catch (error) {
    if (!(error instanceof DiskFull)) throw error;
    // Show the game without saving it. A later visit or the sweep judges the same deadline again.
    const before = await site.store.transact(id, (tx) => loadGame(site, tx, id));
    return { id, before, ...afterTime(before, site.clock()) };
  }
}

/** A look at an unseen board counts as arriving for this long after its start. Later, only a click does. */
export const ARRIVAL_MS = 15_000;

/**
 * Updates the game's copy of its player's best, which another game may have raised since. It also notes that the
 * player has now seen the board.
 */
async function asShown(site: Site, played: Played): Promise<Played> {
  // A race is short, and keeps the best with which it began. A battle's page fetches its game at every hit.
  if (played.game.finished || played.game.schedule && !played.game.unseen) return played;
  const { id } = played, { bests } = await readPlayer(site.store, played.game.player);
  const best = bests[variantOf(played.game)] ?? 0;
  const sinceStart = played.game.unseen ? played.now - played.game.schedule!.startsAt : -1;
  const arrives = sinceStart >= 0 && sinceStart < ARRIVAL_MS;
  if (best === played.game.best && !arrives) return played;
  const game = await site.store.transact(id, async (tx) => {
    const before = await loadGame(site, tx, id);
    return before.finished ? before : saveGame(site, tx, {
      id,
      before,
      game: { ...before, best, ...arrives && { unseen: false } },
      events: [],
    });
  });
  return { ...played, game };
}
