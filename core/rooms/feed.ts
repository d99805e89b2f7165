import { Throttle } from "../base/throttle.ts";
import { LATEST_REPORTER, MATCHES, type Report, REPORTS } from "../match/records.ts";
import { nextChange, progressIn } from "../match/state.ts";
import { endOf } from "../match/match.ts";
import type { Site } from "../play/context.ts";
import { StoreUnavailable } from "../store/database.ts";
import { type Format1Game, type GameRecord, GAMES } from "../store/games.ts";
import { PLAYERS } from "../store/players.ts";
import type { Row } from "../store/table.ts";
import { type Change, watchKeys } from "../store/watch.ts";
import { currentRoom } from "./advance.ts";
import { LAST_SECONDS } from "./news.ts";
import { PHRASES } from "./phrases.ts";
import { HEARD, hearStreams } from "./presence.ts";
import { ROOMS } from "./records.ts";
import { isParty } from "./room.ts";
import { isUpToDate, playersOf, type RoomState } from "./state.ts";
import { isWaitingAt } from "./waiting.ts";

/** A watch does not see another process's writes to the same file, so a room is also read this often. */
const POLL_MS = 1000;
/** A room that nobody has used for five minutes is read less often, but still once within any countdown. */
const IDLE = { afterMs: 300_000, pollMs: 2500 };
/** Names are read again at every third poll, for renames and erasures on other instances. */
const POLLS_PER_NAMES = 3;
/** Computers' moves within this time are shown together, since each message costs a phone a morph. */
const COMPUTERS_MS = 500;
/** A party's changes within this time are shown together, so the work for each second does not grow with its moves. */
export const TICK_MS = 200;

/** Gets each state of a room, or the error that ends them: `NotFound` when the room is gone. */
export type Listener = (update: RoomState | Error) => void;

/** The rooms that this process is streaming. All who follow one room share one reader. */
export class RoomFeeds {
  readonly #feeds = new Map<string, Feed>();

  constructor(readonly site: Site, readonly log: (line: string) => void) {}

  isFollowed(code: string): boolean {
    return this.#feeds.has(code);
  }

  /** Follows a room until the function that it returns is called. */
  follow(code: string, listener: Listener): () => void {
    const feed = this.#feeds.get(code) ?? new Feed(this.site, code, this.log);
    this.#feeds.set(code, feed);
    feed.listeners.add(listener);
    feed.refresh();

    return () => {
      if (!feed.listeners.delete(listener) || feed.listeners.size > 0) return;
      this.#feeds.delete(code);
      feed.stop();
    };
  }
}

/**
 * Follows one room in three ways. Commits of this process are heard at once. Other instances' are found by watching
 * two keys, the room and its match's latest reporter. A poll finds what a watch misses.
 */
class Feed {
  readonly listeners = new Set<Listener>();
  #state?: RoomState;
  #reading = false;
  /** The room must be read again. */
  #stale = false;
  /** The players whose names must be read again, by their current or former ids. */
  readonly #staleNames = new Set<string>();
  /** By participant: reports that came during the read under way, which may have missed them. */
  readonly #lateReports = new Map<unknown, Row<Report | undefined>>();
  readonly #ticks: Throttle;
  #storeIsDown = false;
  #polls = 0;
  #cancelTimer = (): void => {};
  /** What is being listened to, and how to stop. */
  #sources?: { readonly name: string; readonly stops: (() => void)[] };

  constructor(readonly site: Site, readonly code: string, readonly log: (line: string) => void) {
    this.#ticks = new Throttle(site.timers, () => this.#tick());
  }

  /** Reads the room again. There is one read at a time, and calls during it are answered by one more. */
  refresh = (): void => {
    this.#stale = true;
    this.#ticks.request();
  };

  /** Gives the listeners the room as it is now. It reads only if the known state will not do. */
  async #tick(): Promise<void> {
    if (this.#reading || this.listeners.size === 0) return;
    const known = this.#state && { ...this.#state, now: this.site.clock() };
    if (known && isParty(known.room)) this.#ticks.rest(TICK_MS);
    // The poll's timer is left running, so that steady moves here do not put off the poll for moves elsewhere.
    if (known && !this.#stale && isUpToDate(known)) {
      return this.listeners.forEach((listener) => listener(known));
    }

    [this.#reading, this.#stale] = [true, false];
    const update = await this.#read(known).catch((error: Error) => error);
    this.#reading = false;
    this.#publish(update);
    const late = [...this.#lateReports.values()];
    this.#lateReports.clear();
    late.forEach(this.#onReport);
    if (this.#stale) this.#ticks.request();
  }

  async #read(known?: RoomState): Promise<RoomState> {
    const stale = this.#staleNames;
    const names = new Map(
      known?.names.entries().filter(([player, { id }]) => !stale.has(player) && !stale.has(id)),
    );
    stale.clear();
    if (known) await hearStreams(this.site, known.room);
    return currentRoom(this.site, this.code, known && { ...known, names });
  }

  stop(): void {
    this.#ticks.close();
    this.#cancelTimer();
    this.#sources?.stops.forEach((stop) => stop());
  }

  #poll = (): void => {
    if (++this.#polls % POLLS_PER_NAMES === 0) {
      this.#state?.names.forEach(({ id }) => this.#staleNames.add(id));
    }
    this.refresh();
  };

  #onPlayerChange = ({ key: [player] }: Row<unknown>): void => {
    this.#staleNames.add(String(player));
    this.refresh();
  };

  /** Applies a report from this process to the known state, with no read. */
  #onReport = ({ key, value }: Row<Report | undefined>): void => {
    if (this.#reading) return void this.#lateReports.set(key[1], { key, value });
    const known = this.#state, latest = known?.latest, index = Number(key[1]);
    if (!known || !latest?.deal || latest.match.id !== key[0] || !value || index >= latest.reports.length) {
      return this.refresh();
    }
    this.#state = { ...known, latest: { ...latest, reports: latest.reports.with(index, value) } };
    this.#ticks.request();
  };

  /** As `#onReport`, for a commit to a shared board. */
  #onBoard = ({ value: board }: Row<GameRecord | Format1Game | undefined>): void => {
    const known = this.#state;
    if (this.#reading || !known?.latest?.board || board?.format !== 3) return this.refresh();
    this.#state = { ...known, latest: { ...known.latest, board } };
    this.#ticks.request();
  };

  #publish(update: RoomState | Error): void {
    if (this.listeners.size === 0) return;
    const failed = update instanceof Error;
    this.#cancelTimer();
    this.#cancelTimer = this.site.timers.after(failed ? POLL_MS : delayAfter(update), this.#poll);
    this.#state = failed ? undefined : update;

    // Streams stay open through an outage, and go on when it is over.
    const wasDown = this.#storeIsDown;
    this.#storeIsDown = update instanceof StoreUnavailable;
    if (this.#storeIsDown) return wasDown ? undefined : this.log(`A room's feed cannot read: ${update}`);

    if (!failed) this.#listenTo(update);
    for (const listener of this.listeners) listener(update);
  }

  #listenTo(state: RoomState): void {
    const { store } = this.site, match = state.room.racing ? state.latest?.match.id : undefined;
    const players = [...new Set([...playersOf(state), ...state.names.values().map(({ id }) => id)])];
    const name = [match, ...players].join();
    if (this.#sources?.name === name) return;

    this.#sources?.stops.forEach((stop) => stop());
    const stops = [
      ...[ROOMS, HEARD, PHRASES].map((table) =>
        store.commits.subscribe<unknown>(table, this.code, this.refresh)
      ),
      ...players.map((player) => store.commits.subscribe(PLAYERS, player, this.#onPlayerChange)),
      ...match ? [store.commits.subscribe(MATCHES, match, this.refresh)] : [],
      ...match ? [store.commits.subscribe(REPORTS, match, this.#onReport)] : [],
      this.#watch(match),
      ...match && state.latest?.match.board ? this.#listenToBoard(state.latest.match.board) : [],
    ];
    this.#sources = { name, stops };
  }

  /** A watch reports this process's own commits too. Their revision is known already, so they need no read. */
  #listenToBoard(id: string): (() => void)[] {
    const { store } = this.site;
    const onChange = ([change]: Change[]): void => {
      const known = this.#state?.latest?.board, stored = change?.value as { revision: number } | null;
      if (typeof known !== "object" || (stored?.revision ?? 0) > known.revision) this.refresh();
    };
    const onError = (error: unknown): void =>
      this.log(`A board's watch failed, so it is only polled: ${error}`);
    return [
      store.commits.subscribe(GAMES, id, this.#onBoard),
      watchKeys(store, [[GAMES, [id]]], onChange, onError),
    ];
  }

  #watch(match: string | undefined): () => void {
    const { store } = this.site;
    const keys = [[ROOMS, [this.code]] as const, ...match ? [[LATEST_REPORTER, [match]] as const] : []];
    // A watch may skip a value. So once another instance has reported, every change counts, also one made here.
    let hasOtherReporters = false;

    return watchKeys(store, keys, (changes) => {
      const reporter = changes.find(({ table }) => table === LATEST_REPORTER)?.value as
        | { instance: number }
        | null;
      if (reporter && reporter.instance !== store.instance) hasOtherReporters = true;
      if (hasOtherReporters || changes.some(({ table }) => table === ROOMS)) this.refresh();
    }, (error) => this.log(`A room's watch failed, so it is only polled: ${error}`));
  }
}

/** Until the next poll, the next move of a computer, or the next second that is counted aloud. */
function delayAfter({ room, latest, now }: RoomState): number {
  if (isWaitingAt(room, now)) return Math.min(POLL_MS, room.waitEndsAt! - now);
  if (!room.racing || !latest) return now - room.used > IDLE.afterMs ? IDLE.pollMs : POLL_MS;
  const { match } = latest;
  const left = (now < match.startsAt ? match.startsAt : endOf(match, progressIn(latest, now))) - now;
  const secondMs = left > 0 && left <= (LAST_SECONDS + 1) * 1000 && left % 1000 || POLL_MS;
  return Math.min(secondMs, Math.max(nextChange(latest, now) - now, COMPUTERS_MS));
}
