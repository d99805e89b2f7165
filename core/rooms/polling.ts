import type { MatchState } from "../match/state.ts";
import type { Site } from "../play/context.ts";
import { peopleIn } from "./room.ts";
import type { RoomState } from "./state.ts";

/** A watch does not see another process's writes to the same file, so a room is also read this often. */
export const POLL_MS = 1000;
/** For a room in which a poll is unlikely to find anything. It is still read once within any countdown. */
const SLOW_POLL_MS = 2500;
/** The same during a round. Once a poll has found a move from elsewhere, the polls are quick again. */
const SLOW_ROUND_POLL_MS = 5000;
const IDLE_AFTER_MS = 300_000;
/** Names are read again at every third poll, for renames and erasures on other instances. */
const POLLS_PER_NAMES = 3;

/** What a poll needs of its feed. */
export interface Polled {
  /** Whether no read is due or under way. */
  isIdle(): boolean;
  read(options: { withNames: boolean }): void;
}

/** Decides when a feed reads its room although no commit has told it to. */
export class Poller {
  #cancel?: () => void;
  #polls = 0;
  /** Nothing but a poll has asked for the read under way. So any move that it finds was made by another process. */
  #onlyPolling = false;
  #hasOtherWriters = false;

  constructor(readonly site: Site, readonly feed: Polled) {}

  /**
   * Sets the timer, and gives the time between polls. A timer that is running is left alone, so that steady moves here do
   * not put off the poll for moves elsewhere.
   */
  schedule(state: RoomState, isBusy: boolean): number {
    const ms = pollInterval(this.site, state, isBusy && !this.#hasOtherWriters);
    this.#cancel ??= this.site.timers.after(ms, this.#poll);
    return ms;
  }

  /** Sets the timer after a read that failed. */
  retry(): void {
    this.#cancel ??= this.site.timers.after(POLL_MS, this.#poll);
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  /** The feed has heard of a change without a poll. */
  noteChange(): void {
    this.#onlyPolling = false;
  }

  /** A read has ended. `before` is the state that the feed had when it began. */
  noteRead(before: RoomState | undefined, after: RoomState | Error): void {
    if (this.#onlyPolling && before && !(after instanceof Error) && haveMovesChanged(before, after)) {
      this.#hasOtherWriters = true;
    }
    this.#onlyPolling = false;
  }

  #poll = (): void => {
    this.#cancel = undefined;
    this.#onlyPolling = this.feed.isIdle();
    this.feed.read({ withNames: ++this.#polls % POLLS_PER_NAMES === 0 });
  };
}

/**
 * It is long for a room that nobody has used for five minutes. With `mayWait` it is also long for a room whose people
 * all have their streams here, because their clicks most likely come here too.
 */
function pollInterval({ hearings }: Site, { room, now }: RoomState, mayWait: boolean): number {
  const streams = hearings.get(room.code)?.streams;
  const isAllHere = mayWait && peopleIn(room).every(({ player }) => streams?.has(player));
  if (room.racing) return isAllHere ? SLOW_ROUND_POLL_MS : POLL_MS;
  return isAllHere || now - room.used > IDLE_AFTER_MS ? SLOW_POLL_MS : POLL_MS;
}

/** Whether two states of a room show different moves in one match. */
function haveMovesChanged({ latest: before }: RoomState, { latest }: RoomState): boolean {
  const movesIn = ({ reports, board }: MatchState): string =>
    typeof board === "object" ? `${board.revision}` : reports.map((report) => report?.reachedAt).join();
  return before !== null && latest?.match.id === before.match.id && movesIn(before) !== movesIn(latest);
}
