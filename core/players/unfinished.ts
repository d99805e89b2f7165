import type { Reaction, Site } from "../play/context.ts";
import { removeGame } from "../play/sweep.ts";
import { modeId } from "../puzzles.ts";
import { ifWritable } from "../store/database.ts";
import { GAMES, type Pointer, pointerTo, UNFINISHED, unfinishedKey, UNLISTED } from "../store/games.ts";
import { readPlayer, updatePlayer } from "../store/players.ts";
import { type Key, passOverDamaged, type Table } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Cursor, latestFirst } from "./cursor.ts";
import { type OwnGame, ownGames } from "./own_games.ts";

/** The list of games to continue. */

export const UNFINISHED_PAGE = 24;
const UNMOVED_KEPT = 5;
/** A game's last click is less than this after the time in its key: see core/play/log.ts. */
const LISTED_WITHIN_MS = 60_000;

interface Listed extends OwnGame {
  readonly key: Key;
}

/** A game that was taken off the list for having no move comes back with its first. */
export const listOnFirstMove: Reaction = (tx, { id, before, game }) => {
  if (before?.steps !== 0 || game.steps === 0 || game.finished || game.partners) return;
  tx.set(UNFINISHED, unfinishedKey(id, game), pointerTo(id));
};

/**
 * A page of the player's unfinished games, the latest first, plus one if there are more. Of the games with no move,
 * only the latest few stay listed, and no two alike. The others still open from their addresses.
 */
export async function unfinishedGames(site: Site, player: string | null, from?: Cursor): Promise<OwnGame[]> {
  if (!player) return [];
  const { id, former, unsorted } = await readPlayer(site.store, player);
  if (!id) return [];
  const lists = await Promise.all([id, ...former].map((id) => readLatest(site, id, from, unsorted)));
  // A shared board is listed under both ids of two partners who have merged.
  const all = [...new Map(lists.flat().map((game) => [game.id, game])).values()].sort(byLastClick);
  const spare = spareGames(all);
  await ifWritable(unlistUnmoved(site, spare));
  if (unsorted && !from && all.every(isInOrder)) {
    await ifWritable(site.store.transact(id, (tx) => updatePlayer(tx, id, () => ({ unsorted: false }))));
  }
  return all.filter((game) => !spare.includes(game)).slice(0, UNFINISHED_PAGE + 1);
}

/** All of them, in that order. */
export async function* eachUnfinished(site: Site, player: string | null): AsyncGenerator<OwnGame> {
  let from: Cursor | undefined;
  while (true) {
    const games = await unfinishedGames(site, player, from), page = games.slice(0, UNFINISHED_PAGE);
    yield* page;
    if (games.length === page.length) return;
    from = cursorOf(page.at(-1)!);
  }
}

export function cursorOf({ touched, replay }: OwnGame): Cursor {
  return [touched, replay];
}

/** Removes a key of an index, and its game. A room needs its racers' games, so those only leave the index. */
export function discardAt({ store }: Site, index: Table<Pointer>, key: Key): Promise<void> {
  const id = String(key.at(-1));
  return store.transact(id, async (tx) => {
    tx.delete(index, key);
    const game = await tx.get(GAMES, [id]).catch(passOverDamaged);
    if (game && !game.finished && !(game.format !== 1 && game.match)) removeGame(tx, id, game);
  });
}

/**
 * Reads enough of the list to be sure of its latest page. Keys lag behind clicks by up to `LISTED_WITHIN_MS`, so it
 * reads that much further.
 */
async function readLatest(
  site: Site,
  player: string,
  from: Cursor | undefined,
  whole: boolean,
): Promise<Listed[]> {
  const range = { prefix: [player], before: from && [player, from[0] + 1], reverse: true };
  const found: Listed[] = [];
  for await (const page of site.store.pages(UNFINISHED, range, 2 * UNFINISHED_PAGE)) {
    const keys = new Map(page.map(({ key }) => [String(key[2]), key]));
    for (const game of await ownGames(site, [...keys.keys()])) {
      if (game.scene.finished || from && latestFirst(from, cursorOf(game)) >= 0) continue;
      found.push({ ...game, key: keys.get(game.id)! });
    }
    const last = found.filter(({ moved }) => moved).sort(byLastClick).at(UNFINISHED_PAGE);
    if (!whole && last && last.touched >= Number(page.at(-1)!.key[1]) + LISTED_WITHIN_MS) break;
  }
  return found;
}

function byLastClick(first: OwnGame, second: OwnGame): number {
  return latestFirst(cursorOf(first), cursorOf(second));
}

function isInOrder({ touched, key }: Listed): boolean {
  return touched - Number(key[1]) < LISTED_WITHIN_MS;
}

function spareGames(games: readonly Listed[]): Listed[] {
  const unmoved = games.filter(({ moved, scene }) => !moved && !scene.match && !scene.challenge);
  const alike = Map.groupBy(unmoved, ({ scene }) => modeId(scene) + JSON.stringify(scene.options));
  const kept = [...alike.values()].map(([latest]) => latest).slice(0, UNMOVED_KEPT);
  return unmoved.filter((game) => !kept.includes(game));
}

/** Takes games with no move off the list. A first move at this moment fails the commit, so that game stays listed. */
async function unlistUnmoved({ store }: Site, games: readonly Listed[]): Promise<void> {
  for (const { id, key } of games) {
    await store.transact(id, async (tx) => {
      if ((await tx.get(GAMES, [id]))?.steps === 0) unlist(tx, key);
    });
  }
}

export function unlist(tx: Transaction, key: Key): void {
  const [player, , id] = key;
  tx.delete(UNFINISHED, key);
  tx.set(UNLISTED, [player, id], pointerTo(String(id)));
}
