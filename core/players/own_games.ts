import { play } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { reviveGame } from "../play/records.ts";
import { type Scene, sceneOf } from "../play/scene.ts";
import { transition } from "../play/transition.ts";
import { StoreUnavailable } from "../store/database.ts";
import { type Format1Game, type GameRecord, GAMES } from "../store/games.ts";
import { DamagedRecord } from "../store/table.ts";

/** One of the player's own games. */
export interface OwnGame {
  readonly id: string;
  readonly replay: string;
  readonly scene: Scene;
  readonly touched: number;
  readonly moved: boolean;
}

export async function ownGames(site: Site, ids: readonly string[]): Promise<OwnGame[]> {
  const rows = await site.store.getMany(GAMES, ids.map((id) => [id]));
  const games = await Promise.all(rows.map(({ key, value }) => ownGame(site, String(key[0]), value)));
  return games.filter((game) => game !== null);
}

/** Null for a damaged game. One whose deadline has passed is ended here, as on its own page. */
async function ownGame(site: Site, id: string, stored: GameRecord | Format1Game): Promise<OwnGame | null> {
  try {
    const before = await reviveGame(site, id, stored);
    const now = Math.max(site.clock(), before.touched);
    const { game } = transition(before, { actions: [] }, now);
    if (game !== before) await ifWritable(play(site, id));
    return {
      id,
      scene: sceneOf(game, now),
      touched: before.touched,
      replay: game.replay,
      moved: game.steps > 0,
    };
  } catch (error) {
    if (error instanceof DamagedRecord) return null;
    throw error;
  }
}

/** A page can be shown while the store takes no writes. */
export async function ifWritable(work: Promise<unknown>): Promise<void> {
  await work.catch((error) => error instanceof StoreUnavailable || Promise.reject(error));
}
