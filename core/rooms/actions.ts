import { newSecret } from "../base/ids.ts";
import { NotFound, type Site } from "../play/context.ts";
import { renamePlayer } from "../players/names.ts";
import type { Setup } from "../puzzles.ts";
import { readPlayer } from "../store/players.ts";
import { hasReceipt, receiptOfKey, withKey } from "../store/receipts.ts";
import { newCode } from "./code.ts";
import { resignGame } from "./lanes.ts";
import { laneKeys, LANES, ROOMS } from "./records.ts";
import { act, isRacing, newRoom, type RoomAction } from "./room.ts";
import { loadRoom, type RoomState } from "./state.ts";

/** Opens a room with its creator seated, and gives its code. */
export async function createRoom(
  site: Site,
  player: string,
  setup: Setup,
  typedName: string,
): Promise<string> {
  const room = newRoom(setup, player, await nameFor(site, player, typedName), site.clock());
  while (true) {
    const code = newCode();
    const isOurs = await site.store.transact(code, async (tx) => {
      const taken = await tx.get(ROOMS, [code]);
      if (!taken) tx.set(ROOMS, [code], { ...room, receipts: tx.sign(room.receipts) });
      return !taken || tx.wasApplied(taken.receipts);
    });
    if (isOurs) return code;
  }
}

/** Commits an action exactly once, on a room that has just been loaded. A `key` that it has seen acts no more. */
export async function actInRoom(
  site: Site,
  code: string,
  player: string | null,
  action: RoomAction,
  key?: string,
): Promise<RoomState> {
  const receipt = key === undefined ? null : receiptOfKey(key);
  const room = await site.store.transact(code, async (tx) => {
    const before = await tx.get(ROOMS, [code]);
    if (!before) throw new NotFound();
    if (tx.wasApplied(before.receipts) || receipt && hasReceipt(before.keys, receipt)) return before;
    const room = act(before, player, action, { now: site.clock(), newSecret });
    if (room === before) return room;
    const keys = receipt ? withKey(before.keys, receipt) : before.keys;
    tx.set(ROOMS, [code], { ...room, keys, receipts: tx.sign(before.receipts) });
    if (before.round && before.round !== room.round) {
      for (const key of laneKeys(code, before.round)) tx.delete(LANES, key);
    }
    return room;
  });

  // Whoever gives up their seat gives up the round.
  for (const { seat, game } of isRacing(room) ? room.round!.racers : []) {
    if (game && !room.seats.some((kept) => kept.seat === seat)) await resignGame(site, game);
  }
  return loadRoom(site, code);
}

/** The name that was typed, or else the player's own. A player who had none keeps this one. */
export async function nameFor(site: Site, player: string, typed: string): Promise<string> {
  const { name } = await readPlayer(site.store, player);
  if (typed && !name) await renamePlayer(site, player, typed);
  return typed || name;
}
