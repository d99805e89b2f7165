import type { Feature } from "../play/context.ts";
import { noteDeadline, settleTries } from "./deadlines.ts";
import { CHALLENGES, CHALLENGES_DUE, DEALS, ENTRANTS, LOWER_RESULTS, ROSTER, TRIES_DUE } from "./records.ts";
import { enterResult, noteAids } from "./results.ts";
import { sweepChallenges } from "./sweep.ts";

export const challenges: Feature = {
  reactions: [noteAids, noteDeadline, enterResult],
  sweeps: [settleTries, sweepChallenges],
  tables: [DEALS, CHALLENGES, LOWER_RESULTS, ENTRANTS, ROSTER, CHALLENGES_DUE, TRIES_DUE],
};
