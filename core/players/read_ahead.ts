import { dayOf } from "../base/time.ts";
import { boardsOf } from "../leaderboards/periods.ts";
import { PLAYER_ENTRIES, SOURCE_KEYS } from "../leaderboards/records.ts";
import { onEvent, type Reaction } from "../play/context.ts";
import { HISTORY } from "../store/history.ts";
import { PLAYERS } from "../store/players.ts";
import type { Key, Table } from "../store/table.ts";
import { historyKey } from "./history.ts";

/**
 * Reads in one round trip what the later reactions to a result would read one after another. A key that is missing
 * here, such as that of a merged player's host, only costs a round trip of its own.
 */
export const readAheadForResult: Reaction = onEvent("ended", (tx, { game }, ended) => {
  const { player, replay, touched, leaderboard, day } = game;
  if (game.partners) return;
  const keys: [Table<unknown>, Key][] = [
    [PLAYERS, [player]],
    [HISTORY, historyKey(player, { at: touched, replay })],
  ];
  if (leaderboard) {
    keys.push([SOURCE_KEYS, [dayOf(ended.at)]]);
    for (const board of boardsOf(leaderboard, day, ended.at)) keys.push([PLAYER_ENTRIES, [player, ...board]]);
  }
  return tx.readAhead(keys);
});
