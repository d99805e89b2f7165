import type { Feature } from "../play/context.ts";
import { countFinishedGame, countNewGame } from "./counting.ts";
import { DAILY_FIGURES, sweepFigures } from "./figures.ts";
import { SESSIONS, sweepSessions } from "./sessions.ts";

export const owner: Feature = {
  reactions: [countNewGame, countFinishedGame],
  sweeps: [sweepSessions, sweepFigures],
  tables: [SESSIONS, DAILY_FIGURES],
};
