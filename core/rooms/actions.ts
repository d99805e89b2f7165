import { newSecret } from "../base/ids.ts";
import { NotFound, type Site } from "../play/context.ts";
import { renamePlayer } from "../players/names.ts";
import type { Setup } from "../puzzles.ts";
import { readPlayer } from "../store/players.ts";
import { hasReceipt, receiptOfKey, withKey } from "../store/receipts.ts";
import { newCode } from "./code.ts";
import { movesIn } from "./computer.ts";
import { laneKeys, LANES, ROOMS } from "./records.ts";
import { act, newRoom, type RoomAction } from "./room.ts";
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
  await site.store.transact(code, async (tx) => {
    const before = await tx.get(ROOMS, [code]);
    if (!before) throw new NotFound();
    if (tx.wasApplied(before.receipts) || receipt && hasReceipt(before.keys, receipt)) return;
    const room = act(before, player, action, { now: site.clock(), newSecret });
    if (room === before) return;
    const keys = receipt ? withKey(before.keys, receipt) : before.keys;
    tx.set(ROOMS, [code], { ...room, keys, receipts: tx.sign(before.receipts) });
    if (before.round && before.round !== room.round) {
      for (const key of laneKeys(code, before.round)) tx.delete(LANES, key);
    }
  });
  return loadRoom(site, code);
}

/** How many moves of computers must be worked out, if this action begins a round. */
export function movesBegunBy({ room, now }: RoomState, player: string | null, action: RoomAction): number {
  const { round } = act(room, player, action, { now, newSecret });
  return round && round !== room.round ? movesIn(round) : 0;
}

/** The name that was typed, or else the player's own. A new one becomes theirs across the site. */
export async function nameFor(site: Site, player: string, typed: string): Promise<string> {
  const { name } = await readPlayer(site.store, player);
  if (typed && typed !== name) await renamePlayer(site, player, typed);
  return typed || name;
}
