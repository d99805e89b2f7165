import { newSecret } from "../base/ids.ts";
import { addMatch, changeMatch } from "../match/advance.ts";
import { computerMovesIn } from "../match/computer.ts";
import { NotFound, type Site } from "../play/context.ts";
import type { Setup } from "../puzzles.ts";
import { isRepeat, receiptsAfter } from "../store/repeats.ts";
import type { Transaction } from "../store/transaction.ts";
import { act, actOnRound, newRoom, type RoomAction } from "./act.ts";
import { currentRoom, saveRoom } from "./advance.ts";
import { newCode } from "./code.ts";
import type { RoomOptions } from "./options.ts";
import { readHeard } from "./presence.ts";
import { ROOMS } from "./records.ts";
import { latestMatchId } from "./room.ts";
import { maySkip, type RoomState } from "./state.ts";
import { loadRoom } from "./upgrade.ts";

/** Opens a room with its creator as the host, and gives its code. */
export async function createRoom(
  site: Site,
  player: string,
  setup: Setup,
  options: RoomOptions,
  language: string,
): Promise<string> {
  while (true) {
    const room = newRoom(newCode(), setup, options, player, site.clock()), { code } = room;
    const isOurs = await site.store.transact(code, async (tx) => {
      const taken = await tx.get(ROOMS, [code]);
      if (!taken) tx.set(ROOMS, [code], { ...room, language, ...receiptsAfter(tx, room) });
      return !taken || isRepeat(tx, taken);
    });
    if (isOurs) return code;
  }
}

export interface ActionOptions {
  /** An action whose key the room has seen does nothing. */
  readonly key?: string;
  /** The game that the player's page showed. If the host has changed it since, the action does nothing. */
  readonly isShown?: (setup: Setup) => boolean;
}

interface Post extends ActionOptions {
  readonly player: string | null;
  readonly action: RoomAction;
}

/**
 * Commits an action exactly once, together with the match that it begins or changes. Actions that come during a commit
 * share the next one, so that a hundred people can join at once.
 */
export async function actInRoom(
  site: Site,
  code: string,
  player: string | null,
  action: RoomAction,
  options: ActionOptions = {},
): Promise<RoomState> {
  await site.sharedWork.gather(
    `actions ${code}`,
    { player, action, ...options },
    (posts) => site.store.transact(code, (tx) => applyPosts(site, tx, code, posts)),
  );
  return currentRoom(site, code);
}

async function applyPosts(site: Site, tx: Transaction, code: string, posts: readonly Post[]): Promise<void> {
  let room = await loadRoom(tx, code);
  if (!room) throw new NotFound();
  const stored = room, situation = { heard: await readHeard(site, room), now: site.clock(), newSecret };
  if (isRepeat(tx, stored)) return;

  for (const { player, action, key, isShown } of posts) {
    // The transaction's own receipt is left out, since an earlier post of this batch may have added it.
    if (isRepeat(tx, { ...room, receipts: stored.receipts }, key) || isShown?.(room.setup) === false) {
      continue;
    }
    const acted = act(room, player, action, situation),
      change = actOnRound(acted.room, player, action, situation);
    if (acted.room === room && !change) continue;
    const after: typeof stored = { ...acted.room, ...receiptsAfter(tx, room, key) };
    await saveRoom(tx, room, after, situation.now);
    if (acted.match) addMatch(tx, acted.match);
    if (change) await changeMatch(tx, latestMatchId(after)!, change);
    room = after;
  }
}

/** The work of the round that this action would begin: its computers' moves, and its games if it is a party's. */
export function workBegunBy(
  { room, heard, now }: RoomState,
  player: string | null,
  action: RoomAction,
): { moves: number; games: number } {
  const { match } = act(room, player, action, { heard, now, newSecret });
  return { moves: match ? computerMovesIn(match) : 0, games: match?.open ? match.participants.length : 0 };
}

/** Ends the round now, with the results that it would have had. */
export async function skipToResults(site: Site, state: RoomState, player: string | null): Promise<RoomState> {
  if (!maySkip(state, player)) return state;
  const { id } = state.latest!.match;
  await site.store.transact(id, (tx) => changeMatch(tx, id, (match) => ({ skippedAt: state.now, ...match })));
  return currentRoom(site, state.room.code);
}
