import { APPROVAL_SET } from "../leaderboards/held.ts";
import { MATCH_ENDED } from "../match/advance.ts";
import type { Feature } from "../play/context.ts";
import { PLAYER_ERASED } from "../players/erase.ts";
import { WAIT_ENDED } from "../rooms/advance.ts";
import { BROKEN_SEALS } from "../store/games.ts";
import { followApproval, rateApprovedRacers } from "./approval.ts";
import { noteRacing } from "./headcount.ts";
import { sweepLadders } from "./ladder.ts";
import { deleteRecordingsOf } from "./recordings.ts";
import {
  LADDER,
  QUEUE,
  RACING_UNTIL,
  RECORDED_DEALS,
  RECORDINGS,
  RECORDINGS_BY_PLAYER,
  TICKETS,
} from "./records.ts";
import { rateRace } from "./results.ts";
import { startRace } from "./start.ts";
import { sweepDeals, sweepTickets } from "./sweep.ts";

export const playNow: Feature = {
  reactions: [noteRacing],
  subscriptions: [
    WAIT_ENDED.subscribe(startRace),
    MATCH_ENDED.subscribe(rateRace),
    MATCH_ENDED.subscribe(rateApprovedRacers),
    APPROVAL_SET.subscribe(followApproval),
    PLAYER_ERASED.subscribe(deleteRecordingsOf),
  ],
  sweeps: [sweepDeals, sweepTickets, sweepLadders],
  tables: [
    QUEUE,
    TICKETS,
    RACING_UNTIL,
    RECORDED_DEALS,
    RECORDINGS,
    RECORDINGS_BY_PLAYER,
    BROKEN_SEALS,
    LADDER,
  ],
};
