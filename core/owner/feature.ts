import { MATCH_ENDED } from "../match/advance.ts";
import type { Feature } from "../play/context.ts";
import { countFinishedGame, countNewGame } from "./counting.ts";
import { DAILY_FIGURES, sweepFigures } from "./figures.ts";
import { COUNTED_RACES, countRace, sweepCountedRaces } from "./races.ts";
import { SESSIONS, sweepSessions } from "./sessions.ts";

export const owner: Feature = {
  reactions: [countNewGame, countFinishedGame],
  subscriptions: [MATCH_ENDED.subscribe(countRace)],
  sweeps: [sweepSessions, sweepFigures, sweepCountedRaces],
  tables: [SESSIONS, DAILY_FIGURES, COUNTED_RACES],
};
