import type { Analyst } from "../analysis/analyst.ts";
import type { Action, Standing } from "../base/puzzle.ts";
import type { RecentMap } from "../base/recent.ts";
import type { SharedWork } from "../base/shared_work.ts";
import type { Clock } from "../base/time.ts";
import type { Timers } from "../base/timers.ts";
import type { GameRecord, Step } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Row, Table, Versioned } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Tally } from "./tally.ts";

/**
 * All that the functions of core need from outside: the store, the clock, the worker and the features. See `openSite`.
 */
export interface Site {
  readonly store: Store;
  readonly clock: Clock;
  readonly timers: Timers;
  readonly analyst: Analyst;
  readonly subscriptions: readonly Subscription[];
  readonly reactions: readonly Reaction[];
  readonly briefers: readonly Briefer[];
  readonly backfillSteps: readonly BackfillStep[];
  readonly playerTables: readonly Table<unknown>[];
  readonly sharedWork: SharedWork;
  readonly tally: Tally;
  /**
   * A cache of the games that this process wrote last. An entry may be outdated, so a commit must check its version.
   */
  readonly recentGames: RecentMap<string, Versioned<GameRecord>>;
  /** The game id of each replay that was opened lately. It never changes, so only a replay's first page reads it. */
  readonly recentReplays: RecentMap<string, string>;
  /** By id: the matches that a feed of this process keeps up to date. See `followedMatch` in core/match/state.ts. */
  readonly followedMatches: Map<string, unknown>;
  /** By room. See core/rooms/presence.ts. */
  readonly hearings: RecentMap<string, Hearing>;
}

/** What this process knows of who is present in one room. Each map is by player. */
export interface Hearing {
  /** When they were last heard here. */
  readonly heard: Map<string, number>;
  /** The time that the store has for them. */
  stored: Map<string, number>;
  /** How many streams they have open. */
  readonly streams: Map<string, number>;
}

export type GameEvent =
  | { readonly type: "created" }
  /** The board changed, which makes a step of the log. */
  | { readonly type: "moved"; readonly step: number; readonly logged: Step }
  /** The game came to a result, or a level of it did: `standing.finished` tells which. */
  | { readonly type: "ended"; readonly at: number; readonly standing: Standing };

/** Who posted a click. */
export interface Sender {
  /** It is never stored. */
  readonly address: string;
  /** False when the rate limits are off, as for a load test. */
  readonly limited: boolean;
}

/** What one commit does to a game. A new game has no `before`. */
export interface Change {
  readonly id: string;
  readonly before: GameRecord | null;
  readonly game: GameRecord;
  readonly events: readonly GameEvent[];
  /** Absent unless a click caused it. */
  readonly sender?: Sender;
}

/**
 * A feature's answer to a change of a game. It adds its own writes to the same commit, and may return fields to set on
 * the game.
 */
export type Reaction = (
  tx: Transaction,
  change: Change,
  site: Site,
) => Partial<GameRecord> | void | Promise<Partial<GameRecord> | void>;

/**
 * Reads what a game's rules must know from outside it to judge these actions, which get it as their `briefing`. It
 * gives undefined, at once, for a game that is not its concern.
 */
export type Briefer = (site: Site, game: GameRecord, actions: readonly Action[]) => Promise<unknown>;

/** A handler for the events of one topic. See core/play/events.ts. */
export interface Subscription {
  readonly topic: object;
  handle(site: Site, event: never): Promise<void>;
}

/** What one part of the site adds to the whole. core/site.ts lists them. */
export interface Feature {
  readonly reactions?: readonly Reaction[];
  readonly briefers?: readonly Briefer[];
  readonly subscriptions?: readonly Subscription[];
  /** Each deletes expired records. It may be cut short, repeated, or run by several instances at once. */
  readonly sweeps?: readonly ((site: Site) => Promise<void>)[];
  /** Exported and imported row by row. */
  readonly tables?: readonly Table<unknown>[];
  /** Their keys begin with a player's id, and erasing the player deletes those rows. */
  readonly playerTables?: readonly Table<unknown>[];
}

/** One pass over a table, which corrects what an earlier release stored. See core/players/backfill.ts. */
export interface BackfillStep {
  /** It is stored, to say where the backfill has got to. */
  readonly name: string;
  readonly table: Table<unknown>;
  /** Gets a page of unparsed rows. It may be cut short, repeated, or run by several instances at once. */
  visit(site: Site, rows: readonly Row<unknown>[]): Promise<void>;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export function findEvent<Type extends GameEvent["type"]>(
  { events }: Change,
  type: Type,
): EventOf<Type> | undefined {
  return events.findLast((event): event is EventOf<Type> => event.type === type);
}

/** A reaction to one type of event. It is not called for any other change, so an ordinary click waits for none. */
export function onEvent<Type extends GameEvent["type"]>(
  type: Type,
  react: (tx: Transaction, change: Change, event: EventOf<Type>, site: Site) => ReturnType<Reaction>,
): Reaction {
  return (tx, change, site) => {
    const event = findEvent(change, type);
    return event && react(tx, change, event, site);
  };
}

/** Nothing has this id. */
export class NotFound extends Error {}
