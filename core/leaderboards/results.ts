import type { Standing } from "../base/puzzle.ts";
import { onEvent, type Reaction } from "../play/context.ts";
import { isOverdue } from "../play/days.ts";
import type { GameRecord } from "../store/games.ts";
import type { Entry } from "../store/leaderboards.ts";
import { updatePlayer } from "../store/players.ts";
import { enter } from "./entries.ts";
import { heldKey, saveHeld } from "./held.ts";
import { boardsOf } from "./periods.ts";
import { sourceOf } from "./sources.ts";
import { isCompetitive, isTooFast } from "./speed.ts";

/** Enters a result on its leaderboards, or holds it, in the commit that ends the game or its level. */
export const rankResult: Reaction = onEvent("ended", async (tx, { id, game, sender }, { at, standing }) => {
  if (!isCompetitive(game) || isOverdue(game, at)) return;
  const { leaderboard, day } = game;
  // A race is rated whatever its score. A leaderboard takes only a score that counts.
  if (leaderboard && (!standing.counts || standing.score === 0)) return;
  const player = await updatePlayer(tx, game.player, () => ({}));
  if (!player.id || player.banned || player.laterTries.includes(id)) return;

  const entry = {
    ...entryOf(id, game, standing, at),
    player: player.id,
    ...sender && { source: await sourceOf(tx, sender.address, at) },
  };
  if (isTooFast(game)) {
    await saveHeld(tx, heldKey(game), { format: 3, entry, leaderboard, day, approved: false });
    return { held: true };
  }
  // A run that was held at one level is judged as a whole again at the next.
  if (game.held) await saveHeld(tx, heldKey(game), null);
  const entered = leaderboard !== null && await enter(tx, boardsOf(leaderboard, day, at), entry);
  return { ...entered && { entered }, ...game.held && { held: false } };
});

export function entryOf(
  id: string,
  { player, replay }: GameRecord,
  { score, facts }: Standing,
  at: number,
): Entry {
  return { format: 3, player, game: id, replay, at, score, facts };
}
