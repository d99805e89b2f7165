import { SEEDS, UPGRADE } from "../store/games.ts";
import type { Feature } from "./context.ts";
import { keepIndexes, writeLog } from "./log.ts";
import { sweepSeeds } from "./seeds.ts";
import { sweepGames } from "./sweep.ts";

export const games: Feature = {
  reactions: [writeLog, keepIndexes],
  sweeps: [sweepGames, sweepSeeds],
  // An export holds the games and their logs in a way of its own, and their indexes are made anew.
  tables: [UPGRADE, SEEDS],
};
