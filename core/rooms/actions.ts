import { newSecret } from "../base/ids.ts";
import { addMatch, changeMatch } from "../match/advance.ts";
import { computerMovesIn } from "../match/computer.ts";
import { noPersonRaces } from "../match/state.ts";
import { NotFound, type Site } from "../play/context.ts";
import type { Setup } from "../puzzles.ts";
import { isRepeat, receiptsAfter } from "../store/repeats.ts";
import { currentRoom, saveRoom } from "./advance.ts";
import { newCode } from "./code.ts";
import { ROOMS } from "./records.ts";
import { act, newRoom, type RoomAction, seatOf } from "./room.ts";
import type { RoomState } from "./state.ts";
import { loadRoom } from "./upgrade.ts";

/** Opens a room with its creator seated, and gives its code. */
export async function createRoom(
  site: Site,
  player: string,
  setup: Setup,
  language: string,
): Promise<string> {
  while (true) {
    const room = newRoom(newCode(), setup, player, site.clock()), { code } = room;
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

/** Commits an action exactly once, together with the match that it begins. */
export async function actInRoom(
  site: Site,
  code: string,
  player: string | null,
  action: RoomAction,
  { key, isShown }: ActionOptions = {},
): Promise<RoomState> {
  await site.store.transact(code, async (tx) => {
    const before = await loadRoom(tx, code);
    if (!before) throw new NotFound();
    if (isRepeat(tx, before, key) || isShown?.(before.setup) === false) return;
    const { room, match } = act(before, player, action, { now: site.clock(), newSecret });
    if (room === before) return;
    await saveRoom(tx, before, { ...room, ...receiptsAfter(tx, before, key) }, room.used);
    if (match) addMatch(tx, match);
  });
  return currentRoom(site, code);
}

/** How many moves of computers must be worked out, if this action begins a round. */
export function movesBegunBy({ room, now }: RoomState, player: string | null, action: RoomAction): number {
  const { match } = act(room, player, action, { now, newSecret });
  return match ? computerMovesIn(match) : 0;
}

/** Once every person has finished, nobody with a seat need wait for the computers. */
export function maySkip({ room, latest, now }: RoomState, player: string | null): boolean {
  return latest !== null && seatOf(room, player) !== undefined && noPersonRaces(latest, now);
}

/** Ends the round now, with the results that it would have had. */
export async function skipToResults(site: Site, state: RoomState, player: string | null): Promise<RoomState> {
  if (!maySkip(state, player)) return state;
  const { id } = state.latest!.match;
  await site.store.transact(id, (tx) => changeMatch(tx, id, (match) => ({ skippedAt: state.now, ...match })));
  return currentRoom(site, state.room.code);
}
