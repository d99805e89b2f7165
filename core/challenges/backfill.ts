import * as v from "valibot";
import type { BackfillStep } from "../play/context.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import { CHALLENGES, ENTRANTS } from "./records.ts";

/** Format 2 did not mark the tries after a player's first as practice. */
export const markRepeatedTries: BackfillStep = {
  name: "repeated-tries",
  table: GAMES,
  async visit({ store }, rows) {
    for (const { key, value } of rows) {
      const game = v.is(GAMES.schema, value) ? value as GameRecord : null, id = String(key[0]);
      if (!game?.challenge || game.practice || !await isRepeated(store, id, game.player, game.challenge)) {
        continue;
      }
      await store.transact(id, async (tx) => {
        const current = await tx.get(GAMES, key);
        if (current && current.format !== 1) tx.set(GAMES, key, { ...current, practice: true });
      });
    }
  },
};

/** False if the challenge has been swept, since nothing can tell any more. */
async function isRepeated(store: Store, game: string, player: string, challenge: string): Promise<boolean> {
  const [entrant] = await store.getMany(ENTRANTS, [[player, challenge]]);
  if (entrant) return entrant.value.first !== game;
  // After a merge, the player may be an entrant under the former id that made the first try.
  return (await store.getMany(CHALLENGES, [[challenge]])).length > 0;
}
