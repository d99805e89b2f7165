import { play } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { reviveGame } from "../play/records.ts";
import { type Scene, sceneOf } from "../play/scene.ts";
import { afterTime } from "../play/transition.ts";
import { ifWritable } from "../store/database.ts";
import { type Format1Game, type GameRecord, GAMES } from "../store/games.ts";
import { passOverDamaged } from "../store/table.ts";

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
  const games = await Promise.all(
    rows.map(({ key, value }) => ownGame(site, String(key[0]), value).catch(passOverDamaged)),
  );
  return games.filter((game) => game !== null);
}

/** Ends the game if its time has run out, as its own page would. */
async function ownGame(site: Site, id: string, stored: GameRecord | Format1Game): Promise<OwnGame> {
  const before = await reviveGame(site, id, stored), { game, now } = afterTime(before, site.clock());
  if (game !== before) await ifWritable(play(site, id));
  return {
    id,
    scene: sceneOf(game, now),
    touched: before.touched,
    replay: game.replay,
    moved: game.steps > 0,
  };
}
