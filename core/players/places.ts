import type { Site } from "../play/context.ts";
import { modeId } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { HISTORY, type Summary } from "../store/history.ts";
import { updatePlayer } from "../store/players.ts";
import { historyKey } from "./history.ts";
import { addTotals, NO_TOTALS } from "./totals.ts";

export type Placing = Pick<Summary, "won" | "place" | "racers">;

/**
 * Completes the summary of a finished race, which is won by place and so only once the rivals have finished too.
 * It is safe to repeat, because the total of wins changes only when the summary's `won` does.
 */
export function recordPlace({ store }: Site, game: GameRecord, placing: Placing): Promise<void> {
  const key = historyKey(game.player, { at: game.touched, replay: game.replay });
  return store.transact(game.player, async (tx) => {
    const summary = await tx.get(HISTORY, key);
    if (!summary || summary.won === placing.won && summary.place === placing.place) return;
    const wins = { [modeId(summary)]: { ...NO_TOTALS, won: Number(placing.won) - Number(summary.won) } };
    const { id } = await updatePlayer(tx, game.player, ({ totals }) => ({ totals: addTotals(totals, wins) }));
    if (id) tx.set(HISTORY, key, { ...summary, ...placing });
  });
}
