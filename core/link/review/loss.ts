import type { Evidence } from "../../base/review.ts";
import { findBlunder } from "../blunder.ts";
import type { Hint } from "../hint.ts";
import { hintQuestionOf, type LinkState } from "../state.ts";
import { hasFaceDownTiles } from "../twists/twist.ts";
import type { LostMoment, Stretch } from "./findings.ts";
import { pairBetween } from "./steps.ts";

/**
 * Finds the pair in a stretch that is proven to have lost the board. It gives "winnable" if the stretch's last board is
 * proven winnable. Each search is a separate job, so that players' hints need not wait for all of them.
 */
export async function traceLoss(
  { from, to }: Stretch,
  { steps, ask }: Evidence<LinkState>,
): Promise<LostMoment | "winnable" | null> {
  const states = (await steps(from, to)).map(({ state }) => state);

  async function probe(state: LinkState): Promise<Hint | null> {
    // The edition changes within a stretch only when a dead end is shuffled automatically, so this was a dead end.
    if (state.tileEdition !== states[0].tileEdition) return null;
    return await ask("hint", hintQuestionOf(state)) as Hint | null;
  }

  const found = await findBlunder(states, probe);
  if (found === null || found === "winnable") return found;
  // The solver reads face-down tiles. The player could not, so they are not blamed for a pair taken among them.
  if (hasFaceDownTiles(states[found.move])) return null;
  const { move, better } = found, played = pairBetween(states[move], states[move + 1])!;
  return { verdict: "lost", move: from + move, played, better: better.pair };
}
