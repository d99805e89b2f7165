import type { Feature } from "../play/context.ts";
import { MATCH_ENDED } from "./advance.ts";
import { briefOnRivals } from "./battle/attacks.ts";
import { reportProgress } from "./games.ts";
import { recordPlaces } from "./history.ts";
import {
  BATTLE_COMPUTERS,
  LATEST_REPORTER,
  MATCHES,
  MATCHES_TO_DELETE,
  MATCHES_TO_END,
  REPORTS,
} from "./records.ts";
import { deleteOldMatches, endDueMatches } from "./sweep.ts";
import { recordPartners } from "./together/history.ts";

export const matches: Feature = {
  reactions: [reportProgress],
  briefers: [briefOnRivals],
  subscriptions: [MATCH_ENDED.subscribe(recordPlaces), MATCH_ENDED.subscribe(recordPartners)],
  sweeps: [endDueMatches, deleteOldMatches],
  tables: [MATCHES, REPORTS, BATTLE_COMPUTERS, LATEST_REPORTER, MATCHES_TO_END, MATCHES_TO_DELETE],
};
