import type { Feature } from "../play/context.ts";
import { SESSIONS, sweepSessions } from "./sessions.ts";

export const owner: Feature = {
  sweeps: [sweepSessions],
  tables: [SESSIONS],
};
