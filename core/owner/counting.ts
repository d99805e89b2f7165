import { dayOf } from "../base/time.ts";
import { findEvent, onEvent, type Reaction, type Site } from "../play/context.ts";
import { modeId } from "../puzzles.ts";
import { type Format1Game, type GameRecord, GAMES } from "../store/games.ts";
import { updatePlayer } from "../store/players.ts";
import { hasReceipt } from "../store/receipts.ts";

/** What games add to the owner's figures. */

/**
 * A player counts on each day on which they begin a game. Their own record, which a new game writes anyway, notes
 * the day. So instances agree, and no list of players is kept. This must run before `welcomePlayer` sets `played`.
 */
export const countNewGame: Reaction = onEvent("created", async (tx, { id, game }, _created, site) => {
  const day = dayOf(game.created);
  const player = await updatePlayer(tx, game.player, ({ countedDay = 0 }) => ({
    countedDay: Math.max(countedDay, day),
  }));
  const isFirstToday = player.id !== null && (player.countedDay ?? 0) < day;
  const kind = player.played.length === 0 ? "new" : "returning";
  site.tally.countOnCommit(tx, {
    // Each attempt draws a new replay id, so the stored one tells which attempt was applied.
    id: game.replay,
    at: game.created,
    counts: [["begun", modeId(game)], ...isFirstToday ? [["players", kind] as const] : []],
    wasApplied: async () => (await storedGame(site, id))?.replay === game.replay,
  });
});

/** A game whose time ran out unwatched counts for the day of its deadline. */
export const countFinishedGame: Reaction = (tx, change, site) => {
  const { id, before, game } = change;
  if (!game.finished || before?.finished) return;
  // The newest receipt is this transaction's. If another instance finished the game first, the game lacks it.
  const [writer, serial] = game.receipts;
  site.tally.countOnCommit(tx, {
    id: `${game.replay} ${writer} ${serial}`,
    at: findEvent(change, "ended")?.at ?? game.touched,
    counts: [["finished", modeId(game)]],
    async wasApplied() {
      const stored = await storedGame(site, id);
      return stored?.finished === true && hasReceipt(stored.receipts, [writer, serial]);
    },
  });
};

async function storedGame({ store }: Site, id: string): Promise<GameRecord | Format1Game | undefined> {
  const [row] = await store.getMany(GAMES, [[id]]);
  return row?.value;
}
