import type { Evidence } from "../base/review.ts";
import type { Site } from "../play/context.ts";
import { reviveState } from "../play/records.ts";
import { movesOf } from "../play/replay.ts";
import { type GameRecord, LOG } from "../store/games.ts";
import { DamagedRecord } from "../store/table.ts";

/** A game's log as far as its replay is open, and a place in the worker's queue behind every live hint. */
export function evidenceOf({ store, analyst }: Site, id: string, game: GameRecord): Evidence<unknown> {
  const { puzzle, finished, state, touched, playedMs, notes } = game;
  return {
    moves: movesOf(game),
    ending: finished ? { state, at: touched, playedMs, notes } : null,

    async steps(from, to) {
      const length = to - from + 1;
      const rows = await store.list(LOG, { after: [id, from - 1], before: [id, to + 1] }, length);
      if (rows.length < length) throw new DamagedRecord("A game's log lacks a step");
      return rows.map(({ value }) => ({ ...value, state: reviveState(puzzle, value.state) }));
    },

    ask: (task, input) => analyst.ask(id, { puzzle, task, input }, "background"),
  };
}
