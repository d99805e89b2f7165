import * as v from "valibot";
import type { Feature } from "../play/context.ts";
import { FORMAT_1_PLAYERS } from "../store/adoption.ts";
import { DEVICE_LINKS, RECOVERY_KEYS } from "../store/credentials.ts";
import { HISTORY } from "../store/history.ts";
import { PLAYERS, PLAYERS_DUE } from "../store/players.ts";
import type { Table } from "../store/table.ts";
import { creditDay } from "./dailies.ts";
import { recordResult } from "./history.ts";

import { creditPlayer, welcomePlayer } from "./progress.ts";
import { readAheadForResult } from "./read_ahead.ts";
import { noteRun } from "./runs.ts";
import { sweepDeviceLinks, sweepPlayers } from "./sweep.ts";
import { listOnFirstMove } from "./unfinished.ts";

/** Until they are adopted, players of format 1 lie in the same table. */
const ANY_PLAYERS: Table<unknown> = {
  ...PLAYERS,
  schema: v.union([PLAYERS.schema, FORMAT_1_PLAYERS.schema]),
};

export const players: Feature = {
  reactions: [
    welcomePlayer,
    readAheadForResult,
    creditPlayer,
    creditDay,
    recordResult,
    listOnFirstMove,
    noteRun,
  ],
  sweeps: [sweepDeviceLinks, sweepPlayers],
  tables: [ANY_PLAYERS, PLAYERS_DUE, HISTORY, DEVICE_LINKS, RECOVERY_KEYS],
};
