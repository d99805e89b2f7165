import { Throttle } from "../base/throttle.ts";
import { deliverAttacks } from "../match/battle/advance.ts";
import type { Report } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { StoreUnavailable } from "../store/database.ts";
import type { Row } from "../store/table.ts";
import { currentRoom } from "./advance.ts";
import { BUSY_PAIRS_MS, isOnlyAPair, MANY_ROOMS, TICK_MS, untilChange } from "./feed_timing.ts";
import { type Handlers, listen } from "./listening.ts";
import { Poller } from "./polling.ts";
import { hearStreams } from "./presence.ts";
import { isParty } from "./room.ts";
import { isUpToDate, playersOf, type RoomState } from "./state.ts";

/** Gets each state of a room, or the error that ends them: `NotFound` when the room is gone. */
export type Listener = (update: RoomState | Error) => void;

/** The rooms that this process is streaming. All who follow one room share one reader. */
export class RoomFeeds {
  readonly #feeds = new Map<string, Feed>();

  constructor(readonly site: Site, readonly log: (line: string) => void) {}

  get isBusy(): boolean {
    return this.#feeds.size > MANY_ROOMS;
  }

  /** Follows a room until the function that it returns is called. */
  follow(code: string, listener: Listener): () => void {
    const feed = this.#feeds.get(code) ?? new Feed(this, code);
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
 * Follows one room in three ways. Commits of this process are heard at once. Other instances' are found by a watch. A
 * poll finds what a watch misses.
 */
class Feed {
  readonly listeners = new Set<Listener>();
  readonly #site: Site;
  #state?: RoomState;
  #reading = false;
  /** The room must be read again. */
  #stale = false;
  /** The players whose names must be read again, by their current or former ids. */
  readonly #staleNames = new Set<string>();
  /** By participant: reports that came during the read under way, which may have missed them. */
  readonly #lateReports = new Map<unknown, Row<Report | undefined>>();
  readonly #ticks: Throttle;
  /** Gathers a battle's pairs into fewer ticks, on a busy process. */
  readonly #pairs: Throttle;
  readonly #poller: Poller;
  #storeIsDown = false;
  #cancelAlarm?: () => void;
  /** What is being listened to, and how to stop. */
  #listening?: { readonly name: string; readonly stop: () => void };

  constructor(readonly feeds: RoomFeeds, readonly code: string) {
    this.#site = feeds.site;
    this.#ticks = new Throttle(feeds.site.timers, () => this.#tick());
    this.#pairs = new Throttle(feeds.site.timers, () => {
      this.#pairs.rest(BUSY_PAIRS_MS);
      this.#ticks.request();
    });
    this.#poller = new Poller(feeds.site, {
      isIdle: () => !this.#stale && !this.#reading,
      read: ({ withNames }) => {
        if (withNames) this.#state?.names.forEach(({ id }) => this.#staleNames.add(id));
        this.#stale = true;
        this.#ticks.request();
      },
    });
  }

  /** Reads the room again. There is one read at a time, and calls during it are answered by one more. */
  refresh = (): void => {
    this.#poller.noteChange();
    this.#stale = true;
    this.#ticks.request();
  };

  stop(): void {
    this.#ticks.close();
    this.#pairs.close();
    this.#poller.cancel();
    this.#cancelAlarm?.();
    this.#listening?.stop();
    this.#setState(undefined);
  }

  /** Gives the listeners the room as it is now. It reads only if the known state will not do. */
  async #tick(): Promise<void> {
    if (this.#reading || this.listeners.size === 0) return;
    const known = this.#state && { ...this.#state, now: this.#site.clock() }, isFresh = !this.#stale;
    if (known && isParty(known.room)) this.#ticks.rest(TICK_MS);
    if (known && isFresh && isUpToDate(known)) return this.#publish(known);

    [this.#reading, this.#stale] = [true, false];
    const update = await this.#advance(known, isFresh).catch((error: Error) => error);
    this.#reading = false;
    if (this.listeners.size === 0) return;
    const late = [...this.#lateReports.values()];
    this.#lateReports.clear();
    this.#poller.noteRead(known, update);
    if (update instanceof Error) this.#fail(update);
    else this.#accept(update, late, update !== known);
    if (this.#stale || this.#state && !isUpToDate(this.#state)) this.#ticks.request();
  }

  /** Listeners get no state with work still due. A page would otherwise fetch its game before that has its input. */
  #accept(state: RoomState, late: readonly Row<Report | undefined>[], wasRead: boolean): void {
    this.#storeIsDown = false;
    this.#setState({ ...state, now: this.#site.clock() });
    late.forEach((row) => this.#applyReport(row));
    this.#listenTo(state);
    if (isUpToDate(this.#state!)) this.#publish(this.#state!);
    else if (wasRead) this.#publish(state);
  }

  /** Does the work that is due. A battle's deliveries need no read, since their commits bring the new reports. */
  async #advance(known: RoomState | undefined, isFresh: boolean): Promise<RoomState> {
    const site = this.#site, stale = this.#staleNames;
    if (known?.latest && isFresh && await deliverAttacks(site, known.latest) && this.#lateReports.size > 0) {
      return known;
    }
    this.#poller.cancel();
    const names = new Map(
      known?.names.entries().filter(([player, { id }]) => !stale.has(player) && !stale.has(id)),
    );
    stale.clear();
    if (known) await hearStreams(site, known.room);
    return currentRoom(site, this.code, known && { ...known, names });
  }

  /** Keeps the state, and shares its match with the clicks of this process. */
  #setState(state: RoomState | undefined): void {
    const { followedMatches } = this.#site, before = this.#state?.latest;
    if (before) followedMatches.delete(before.match.id);
    if (state?.latest) followedMatches.set(state.latest.match.id, state.latest);
    this.#state = state;
  }

  #publish(state: RoomState): void {
    const { timers } = this.#site;
    const pollMs = this.#poller.schedule(state, this.feeds.isBusy), changeMs = untilChange(state);
    this.#cancelAlarm?.();
    this.#cancelAlarm = changeMs <= pollMs ? timers.after(changeMs, () => this.#ticks.request()) : undefined;
    for (const listener of this.listeners) listener(state);
  }

  /** Streams stay open through an outage, and go on when it is over. Any other error ends them. */
  #fail(error: Error): void {
    this.#setState(undefined);
    this.#poller.retry();
    const wasDown = this.#storeIsDown;
    this.#storeIsDown = error instanceof StoreUnavailable;
    if (!this.#storeIsDown) this.listeners.forEach((listener) => listener(error));
    else if (!wasDown) this.feeds.log(`A room's feed cannot read: ${error}`);
  }

  /** Applies a report from this process to the known state, or marks that state as stale if it does not fit. */
  #applyReport({ key, value }: Row<Report | undefined>): void {
    const known = this.#state, latest = known?.latest, index = Number(key[1]);
    if (known && latest?.deal && latest.match.id === key[0] && value && index < latest.reports.length) {
      this.#setState({ ...known, latest: { ...latest, reports: latest.reports.with(index, value) } });
    } else this.#stale = true;
  }

  readonly #handlers: Handlers = {
    onChange: this.refresh,
    onPlayer: ({ key: [player] }) => {
      this.#staleNames.add(String(player));
      this.refresh();
    },
    onReport: (row) => {
      this.#poller.noteChange();
      if (this.#reading) return void this.#lateReports.set(row.key[1], row);
      const mayWait = this.feeds.isBusy &&
        isOnlyAPair(this.#state?.latest?.reports[Number(row.key[1])], row.value);
      this.#applyReport(row);
      (mayWait ? this.#pairs : this.#ticks).request();
    },
    onBoard: ({ value: board }) => {
      const known = this.#state;
      if (this.#reading || !known?.latest?.board || board?.format !== 3) return this.refresh();
      this.#setState({ ...known, latest: { ...known.latest, board } });
      this.#ticks.request();
    },
    onBoardRevision: (revision) => {
      const known = this.#state?.latest?.board;
      if (typeof known !== "object" || revision > known.revision) this.refresh();
    },
    onWatchError: (error) => this.feeds.log(`A room's watch failed, so it is only polled: ${error}`),
  };

  #listenTo(state: RoomState): void {
    const match = state.room.racing ? state.latest?.match : undefined;
    const players = [...new Set([...playersOf(state), ...state.names.values().map(({ id }) => id)])];
    const name = [match?.id, ...players].join();
    if (this.#listening?.name === name) return;

    this.#listening?.stop();
    const subjects = { code: this.code, players, match: match?.id, board: match?.board };
    this.#listening = { name, stop: listen(this.#site.store, subjects, this.#handlers) };
    // Read once more, for a commit that came after the last read and before this.
    this.#stale = true;
  }
}
