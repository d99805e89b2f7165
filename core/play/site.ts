import { Analyst } from "../analysis/analyst.ts";
import { workerRunner } from "../analysis/thread.ts";
import { withoutSecrets } from "../base/ids.ts";
import { RecentMap } from "../base/recent.ts";
import type { Clock } from "../base/time.ts";
import { enterLeaderboard } from "../players/leaderboards.ts";
import { creditPlayer, welcomePlayer } from "../players/progress.ts";
import type { Kv, RetryPolicy } from "../store/database.ts";
import { Store } from "../store/store.ts";
import type { Reaction, Site } from "./context.ts";
import { keepIndexes, writeLog } from "./log.ts";
import { sweepGames, sweepLeaderboards } from "./sweep.ts";

/** Puts the parts of core together. It alone in this folder knows of those that are built on it. */

export type { Kv } from "../store/database.ts";
export type { Site } from "./context.ts";

/** In order: each sees what those before it have noted on the game. */
const REACTIONS: readonly Reaction[] = [welcomePlayer, creditPlayer, enterLeaderboard, writeLog, keepIndexes];

/** Leaderboards go first, since an entry keeps its game. */
const SWEEPS: readonly ((site: Site) => Promise<void>)[] = [sweepLeaderboards, sweepGames];

const GAMES_REMEMBERED = 2000;
const HOUR_MS = 3_600_000;

/** One worker for the process, however many sites it opens. */
const analyst = new Analyst(workerRunner());

export function openSite(kv: Kv, clock: Clock, policy?: RetryPolicy): Site {
  const recentGames: Site["recentGames"] = new RecentMap(GAMES_REMEMBERED);
  return { store: new Store(kv, policy), clock, analyst, reactions: REACTIONS, recentGames };
}

/** Deletes what has outlived its time. */
export async function sweep(site: Site): Promise<void> {
  for (const part of SWEEPS) await part(site);
}

/** Sweeps now, because an instance may not live for an hour, and then hourly. The next sweep mends a failed one. */
export async function keepSweeping(site: Site, log: (line: string) => void): Promise<never> {
  while (true) {
    await sweep(site).catch((error) => log(withoutSecrets(`The sweep failed: ${error}`)));
    await new Promise((resume) => setTimeout(resume, HOUR_MS));
  }
}
