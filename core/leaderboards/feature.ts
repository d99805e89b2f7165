import type { Feature } from "../play/context.ts";
import { OLD_ENTRIES } from "../store/leaderboards.ts";
import { sweepHeld } from "./held.ts";
import { sweepPlayerSources } from "./player_sources.ts";
import { HELD, PLAYER_ENTRIES, PLAYER_SOURCES } from "./records.ts";
import { rankResult } from "./results.ts";
import { sweepSourceKeys } from "./sources.ts";
import { timeMoves } from "./speed.ts";
import { sweepLeaderboards } from "./sweep.ts";

export const leaderboards: Feature = {
  reactions: [timeMoves, rankResult],
  sweeps: [sweepSourceKeys, sweepPlayerSources, sweepLeaderboards, sweepHeld],
  // An import makes the ranking, the histograms and the sources anew. The sources' keys are never exported.
  tables: [OLD_ENTRIES, PLAYER_ENTRIES, HELD, PLAYER_SOURCES],
};
