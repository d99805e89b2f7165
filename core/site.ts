import { Analyst } from "./analysis/analyst.ts";
import { workerRunner } from "./analysis/thread.ts";
import { withoutSecrets } from "./base/ids.ts";
import { RecentMap } from "./base/recent.ts";
import { SharedWork } from "./base/shared_work.ts";
import { type Clock, HOUR_MS } from "./base/time.ts";
import { REAL_TIMERS, type Timers } from "./base/timers.ts";
import { markRepeatedTries } from "./challenges/backfill.ts";
import { challenges } from "./challenges/feature.ts";
import { moderation } from "./moderation/feature.ts";
import { owner } from "./owner/feature.ts";
import { adoptEntries, recoverEntries } from "./leaderboards/backfill.ts";
import { leaderboards } from "./leaderboards/feature.ts";
import { trainer } from "./lines_trainer/feature.ts";
import { matches } from "./match/feature.ts";
import { adoptPlayers, backfill, summarizeGames } from "./players/backfill.ts";
import { players } from "./players/feature.ts";
import { recountPlayers } from "./players/recount.ts";
import { playNow } from "./play_now/feature.ts";
import { reviews } from "./reviews/feature.ts";
import { RACE_BACKFILL } from "./rooms/backfill.ts";
import { rooms } from "./rooms/feature.ts";
import type { Kv, RetryPolicy } from "./store/database.ts";
import { sweepSnapshots } from "./store/snapshot.ts";
import { Store } from "./store/store.ts";
import type { Table } from "./store/table.ts";
import type { BackfillStep, Feature, Site } from "./play/context.ts";
import { games } from "./play/feature.ts";
import { Tally } from "./play/tally.ts";
import { noteUpgrade } from "./play/upgrade.ts";

/** Puts the features of core together into a `Site`. To add a feature, list it here. */

export type { Kv } from "./store/database.ts";
export type { Site } from "./play/context.ts";

/** The order matters: a reaction sees the fields that earlier reactions have set on the game. */
const FEATURES: readonly Feature[] = [
  owner,
  players,
  leaderboards,
  matches,
  playNow,
  rooms,
  challenges,
  reviews,
  trainer,
  moderation,
  games,
];

const REACTIONS = FEATURES.flatMap(({ reactions = [] }) => reactions);

const SUBSCRIPTIONS = FEATURES.flatMap(({ subscriptions = [] }) => subscriptions);

export const PLAIN_TABLES: readonly Table<unknown>[] = FEATURES.flatMap(({ tables = [] }) => tables);

/** In order. Steps that correct games come before the summaries are made, and the recount comes last. */
const BACKFILL_STEPS: readonly BackfillStep[] = [
  adoptPlayers,
  adoptEntries,
  markRepeatedTries,
  summarizeGames,
  recoverEntries,
  ...RACE_BACKFILL,
  recountPlayers,
];

const GAMES_REMEMBERED = 2000;
const ROOMS_HEARD = 10_000;

/** One worker for the process, however many sites it opens. */
const analyst = new Analyst(workerRunner());

export function openSite(kv: Kv, clock: Clock, policy?: RetryPolicy, timers: Timers = REAL_TIMERS): Site {
  const recentGames: Site["recentGames"] = new RecentMap(GAMES_REMEMBERED);
  return {
    store: new Store(kv, policy),
    clock,
    timers,
    analyst,
    subscriptions: SUBSCRIPTIONS,
    reactions: REACTIONS,
    briefers: FEATURES.flatMap(({ briefers = [] }) => briefers),
    backfillSteps: BACKFILL_STEPS,
    playerTables: FEATURES.flatMap(({ playerTables = [] }) => playerTables),
    sharedWork: new SharedWork(),
    tally: new Tally(clock),
    recentGames,
    recentReplays: new RecentMap(GAMES_REMEMBERED),
    followedMatches: new Map(),
    hearings: new RecentMap(ROOMS_HEARD),
  };
}

/** Deletes expired records. Games go first, since they take the most room. */
export async function sweep(site: Site): Promise<void> {
  // This comes first, because it must note when the new release started, and must still find the old records.
  await noteUpgrade(site);
  // The backfill runs before any game is deleted, since old histories are made and corrected from the games.
  await backfill(site);
  for (const part of FEATURES.toReversed().flatMap(({ sweeps = [] }) => sweeps)) await part(site);
  await sweepSnapshots(site.store, site.clock());
}

/** Sweeps now, because an instance may not live for an hour, and then hourly. The next sweep mends a failed one. */
export async function keepSweeping(site: Site, log: (line: string) => void): Promise<never> {
  while (true) {
    await sweep(site).catch((error) => log(withoutSecrets(`The sweep failed: ${error}`)));
    await new Promise((resume) => setTimeout(resume, HOUR_MS));
  }
}
