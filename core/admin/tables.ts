import * as v from "valibot";
import { FORMAT_1_PLAYERS } from "../store/adoption.ts";
import { SEEDS } from "../store/games.ts";
import { ENTRIES } from "../store/leaderboards.ts";
import { PLAYERS } from "../store/players.ts";
import type { Table } from "../store/table.ts";

/** Until they are adopted, players of format 1 lie in the same table. */
const ANY_PLAYERS: Table<unknown> = {
  ...PLAYERS,
  schema: v.union([PLAYERS.schema, FORMAT_1_PLAYERS.schema]),
};

/** The tables that an export holds row by row. Games follow them, and their indexes are made anew. */
export const PLAIN_TABLES: readonly Table<unknown>[] = [SEEDS, ANY_PLAYERS, ENTRIES];
