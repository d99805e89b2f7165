import { MATCH_ENDED } from "../match/advance.ts";
import type { Feature } from "../play/context.ts";
import { endRound } from "./advance.ts";
import { UNPLACED_GAMES } from "./backfill.ts";
import { FORMAT_2_REPORTS } from "./format2.ts";
import { PHRASES, sweepPhrases } from "./phrases.ts";
import { HEARD, sweepHeard } from "./presence.ts";
import { ROOMS } from "./records.ts";
import { sweepRooms } from "./sweep.ts";

export const rooms: Feature = {
  subscriptions: [MATCH_ENDED.subscribe(endRound)],
  sweeps: [sweepRooms, sweepHeard, sweepPhrases],
  tables: [ROOMS, HEARD, PHRASES, FORMAT_2_REPORTS, UNPLACED_GAMES],
};
