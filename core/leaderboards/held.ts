import { isPublicId } from "../base/ids.ts";
import type { Facts } from "../base/puzzle.ts";
import type { Site } from "../play/context.ts";
import { Topic } from "../play/events.ts";
import { type Format1Game, GAME_LIFETIME_MS, type GameRecord, GAMES, REPLAYS } from "../store/games.ts";
import { findPlayer, readPlayers } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import type { Key } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { enter, withdraw } from "./entries.ts";
import { boardsOf } from "./periods.ts";
import { HELD, type Held, SOURCES } from "./records.ts";

/** Results that were too fast for a person. They are on no leaderboard unless the owner approves them. */

const ROWS_PER_PAGE = 50;

/** Published with a game's id once it is approved or held again. It may be repeated, so subscribers read the game. */
export const APPROVAL_SET = new Topic<string>();

/** It holds no secret, so the owner's page may show all of it. */
export interface HeldResult {
  readonly replay: string;
  /** The player's current id. */
  readonly player: string;
  readonly name: string;
  readonly banned: boolean;
  readonly leaderboard: string | null;
  readonly day: number;
  readonly score: number;
  readonly facts: Facts;
  readonly at: number;
  readonly source: string | undefined;
  readonly approved: boolean;
}

export interface HeldPage {
  /** The latest game first, without those of erased players. A page may be empty and still have a next one. */
  readonly results: readonly HeldResult[];
  /** Pass it as `before` to get the next page. Null on the last. */
  readonly next: Key | null;
}

export function heldKey({ created, replay }: GameRecord | Format1Game): Key {
  return [created, replay];
}

/** Stores or deletes a held result, and its row among the sources. */
export async function saveHeld(tx: Transaction, key: Key, held: Held | null): Promise<void> {
  const sourceKeys = (entry?: Held["entry"]): Key[] =>
    entry?.source ? [[entry.source, entry.player, HELD.name, entry.replay]] : [];
  const [before] = await tx.getMany(HELD, [key]);
  for (const key of sourceKeys(before?.value.entry)) tx.delete(SOURCES, key);
  for (const key of sourceKeys(held?.entry)) tx.set(SOURCES, key, { format: 3 });
  if (held) tx.set(HELD, key, held);
  else tx.delete(HELD, key);
}

export async function heldResults({ store }: Site, before?: Key): Promise<HeldPage> {
  const rows = await store.list(HELD, { before, reverse: true }, ROWS_PER_PAGE);
  const players = await readPlayers(store, rows.map(({ value }) => value.entry.player));
  const results = rows.flatMap(({ value: { entry, leaderboard, day, approved } }): HeldResult[] => {
    const { replay, score, facts, at, source } = entry;
    const { id: player, name, banned = false } = players.get(entry.player)!;
    return player
      ? [{ replay, player, name, banned, leaderboard, day, score, facts, at, source, approved }]
      : [];
  });
  return { results, next: rows.length === ROWS_PER_PAGE ? rows.at(-1)!.key : null };
}

/**
 * Lets a held result count, or holds it again. It is safe to repeat. Gives false if this replay's result was never
 * held, or its player is erased.
 */
export async function setApproved(site: Site, replay: string, approved: boolean): Promise<boolean> {
  const id = (await storedGameOf(site.store, replay))?.id;
  if (!id) return false;
  const wasHeld = await site.store.transact(id, async (tx) => {
    const game = await tx.get(GAMES, [id]), held = game && await tx.get(HELD, heldKey(game));
    const entrant = held && await findPlayer(tx, held.entry.player);
    if (!game || game.format === 1 || !held || !entrant) return false;
    if (held.approved === approved) return true;

    // A merge may have made the game practice since it was held, and then it has no leaderboard.
    const boards = game.leaderboard ? boardsOf(game.leaderboard, game.day, held.entry.at) : [];
    const entry = { ...held.entry, player: entrant.id };
    if (!approved) await withdraw(tx, entrant.id, boards, replay);
    const entered = approved && (await enter(tx, boards, entry, entrant.player.banned) || game.entered);
    tx.set(HELD, heldKey(game), { ...held, approved });
    // The new revision makes an open page fetch the whole game, and not a patch.
    tx.set(GAMES, [id], { ...game, held: !approved, entered, revision: game.revision + 1 });
    return true;
  });
  if (wasHeld) await APPROVAL_SET.publish(site, id);
  return wasHeld;
}

/** The game behind a replay, as it is stored. Null if it is gone or cannot be read. */
export async function storedGameOf(
  store: Store,
  replay: string,
): Promise<{ id: string; game: GameRecord | Format1Game } | null> {
  const [pointer] = isPublicId(replay) ? await store.getMany(REPLAYS, [[replay]]) : [];
  const [row] = pointer ? await store.getMany(GAMES, [[pointer.value.game]]) : [];
  return row ? { id: pointer.value.game, game: row.value } : null;
}

/** Deletes the held results whose games have been swept. */
export async function sweepHeld({ store, clock }: Site): Promise<void> {
  for await (const page of store.pages(HELD, { before: [clock() - GAME_LIFETIME_MS] })) {
    for (const { key } of page) {
      if (await store.get(REPLAYS, [key[1]])) continue;
      await store.transact(HELD.name, (tx) => saveHeld(tx, key, null));
    }
  }
}
