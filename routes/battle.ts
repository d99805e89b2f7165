import { advanceMatch } from "../core/match/advance.ts";
import { isBattle } from "../core/match/battle/kind.ts";
import { followedMatch, readMatch } from "../core/match/state.ts";
import { play, type Played } from "../core/play/click.ts";
import { unlessGone } from "../core/play/gone.ts";
import type { Context } from "./context.ts";

/**
 * Advances a battle at each request for one of its games, unless a room's feed does so. That delivers the attack just
 * sent, and lets the computers move. Gives the game as it then stands.
 */
export async function withBattleAdvanced(c: Context, played: Played): Promise<Played> {
  const site = c.get("site"), { id, game } = played;
  if (!game.match || game.finished || !isBattle(game) || followedMatch(site, game.match.id)) return played;
  const state = await unlessGone(readMatch(site, game.match.id).then((state) => advanceMatch(site, state)));
  if (state?.reports[game.match.index]?.inputs.length === (game.inputs?.length ?? 0)) return played;
  return { ...await play(site, id), before: played.before, missed: played.missed };
}
