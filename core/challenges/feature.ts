import type { Feature } from "../play/context.ts";
import { CHALLENGES, CHALLENGES_DUE, DEALS, ENTRANTS, ROSTER } from "./records.ts";
import { enterResult, noteAids } from "./results.ts";
import { sweepChallenges } from "./sweep.ts";

export const challenges: Feature = {
  reactions: [noteAids, enterResult],
  sweeps: [sweepChallenges],
  tables: [DEALS, CHALLENGES, ENTRANTS, ROSTER, CHALLENGES_DUE],
};
