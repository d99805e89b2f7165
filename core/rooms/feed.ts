import type { Site } from "../play/context.ts";
import { StoreUnavailable } from "../store/database.ts";
import { type Change, watchKeys } from "../store/watch.ts";
import { LAST_SECONDS } from "./news.ts";
import { laneKeys, LANES, ROOMS } from "./records.ts";
import { isHostAway, isRacing } from "./room.ts";
import { endOf } from "./round.ts";
import { afterMoves, loadRoom, type RoomState } from "./state.ts";

/** A watch is blind to other processes on the same file, so a room is also read this often. */
const POLL_MS = 1000;
/** A room that no one has used for a while is read less often, but still within a countdown. */
const IDLE = { afterMs: 300_000, pollMs: 2500 };

/** Computers' moves within this time are shown together, since each message costs a phone a morph. */
const COMPUTERS_MS = 500;

/** Gets each state of a room, and last of all the error that ends them: `NotFound` when the room is gone. */
export type Listener = (update: RoomState | Error) => void;

const feedsBySite = new WeakMap<Site, Map<string, Feed>>();

/** Follows a room until the function that it returns is called. All who follow it in a process share one reader. */
export function followRoom(site: Site, code: string, listener: Listener): () => void {
  const feeds = feedsBySite.get(site) ?? new Map<string, Feed>();
  const feed = feeds.get(code) ?? new Feed(site, code);
  feedsBySite.set(site, feeds.set(code, feed));
  feed.add(listener);
  return () => {
    if (!feed.listeners.delete(listener) || feed.listeners.size > 0) return;
    feeds.delete(code);
    feed.stop();
  };
}

/** Takes plain moves from the watch, and reads the room again for all else, one read at a time. */
class Feed {
  readonly listeners = new Set<Listener>();
  #reading = false;
  #stale = false;
  #state?: RoomState;
  /** Between rounds, the room as every listener has it. Until it changes, a poll wakes no one. */
  #lobby?: string;
  #timer?: ReturnType<typeof setTimeout>;
  #watch?: { readonly round: number | undefined; stop(): void };

  constructor(readonly site: Site, readonly code: string) {}

  add(listener: Listener): void {
    this.listeners.add(listener);
    this.#lobby = undefined;
    this.refresh();
  }

  refresh = async (): Promise<void> => {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#stale && this.listeners.size > 0) {
      this.#stale = false;
      this.#publish(await loadRoom(this.site, this.code).catch((error: Error) => error));
    }
    this.#reading = false;
  };

  #onChange = (changes: readonly Change[]): void => {
    const moved = !this.#reading && this.#state && afterMoves(this.#state, changes, this.site.clock());
    if (moved) this.#publish(moved);
    else this.refresh();
  };

  stop(): void {
    clearTimeout(this.#timer);
    this.#watch?.stop();
  }

  #publish(update: RoomState | Error): void {
    if (this.listeners.size === 0) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.refresh, update instanceof Error ? POLL_MS : delayAfter(update));
    this.#state = update instanceof Error ? undefined : update;
    if (update instanceof StoreUnavailable) return;
    if (!(update instanceof Error)) {
      this.#watchRoundOf(update);
      const known = this.#lobby, { room, now } = update;
      this.#lobby = isRacing(room) ? undefined : JSON.stringify([room, isHostAway(room, now)]);
      if (known && known === this.#lobby) return;
    }
    for (const listener of this.listeners) listener(update);
  }

  #watchRoundOf({ code, room: { round } }: RoomState): void {
    if (this.#watch && this.#watch.round === round?.number) return;
    this.#watch?.stop();
    const lanes = round ? laneKeys(code, round).map((key) => [LANES, key] as const) : [];
    const stop = watchKeys(this.site.store, [[ROOMS, [code]], ...lanes], this.#onChange);
    this.#watch = { round: round?.number, stop };
  }
}

/** Until the next poll, the next move of a computer, or the next second that is counted aloud. */
function delayAfter({ room, now, tracks, alarm }: RoomState): number {
  if (!isRacing(room)) return now - room.used > IDLE.afterMs ? IDLE.pollMs : POLL_MS;
  const { startsAt } = room.round!, left = (now < startsAt ? startsAt : endOf(room.round!, tracks)) - now;
  const tickMs = left <= (LAST_SECONDS + 1) * 1000 && left % 1000 || POLL_MS;
  return Math.min(tickMs, Math.max(alarm! - now, COMPUTERS_MS));
}
