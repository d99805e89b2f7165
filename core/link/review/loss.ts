import type { Evidence } from "../../base/review.ts";
import { findBlunder } from "../blunder.ts";
import type { Hint } from "../hint.ts";
import { type LinkState, unpackPlan } from "../state.ts";
import type { LostMoment, Stretch } from "./findings.ts";
import { pairBetween } from "./steps.ts";
import type { Position } from "./tasks.ts";

/**
 * The pair of a stretch that is proven to have lost its board; or "winnable", if its last board is proven so.
 * Each search is a job of its own, so that live hints can go between.
 */
export async function traceLoss(
  { from, to }: Stretch,
  { steps, ask }: Evidence<LinkState>,
): Promise<LostMoment | "winnable" | null> {
  const states = (await steps(from, to)).map(({ state }) => state);

  async function probe({ board, shift, plan, layout }: LinkState): Promise<Hint | null> {
    // A new layout took the place of a dead end.
    if (layout !== states[0].layout) return null;
    return await ask("probe", { board, shift, plan: unpackPlan(plan) } satisfies Position) as Hint | null;
  }

  const found = await findBlunder(states, probe);
  if (found === null || found === "winnable") return found;
  const { move, better } = found, played = pairBetween(states[move], states[move + 1])!;
  return { verdict: "lost", move: from + move, played, better: better.pair };
}
