import type { Evidence } from "../../base/review.ts";
import type { Hint } from "../hint.ts";
import { type LinkState, unpackPlan } from "../state.ts";
import type { LostMoment, Stretch } from "./findings.ts";
import { pairBetween } from "./steps.ts";
import type { Position } from "./tasks.ts";

/**
 * The pair of a stretch that is proven to have lost its board; or "winnable", if its last board is proven so.
 * It bisects as `findBlunder` does, but each search is a job of its own, so that live hints can go between.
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

  let open = -1, lost = states.length;
  let hint: Hint | null = null;
  for (let at = lost - 1; lost - open > 1; at = (open + lost) >> 1) {
    const found = await probe(states[at]);
    if (found === null || found.winnable === "no") lost = at;
    else [open, hint] = [at, found];
  }
  if (hint?.winnable !== "yes") return null;
  if (lost === states.length) return "winnable";
  const played = pairBetween(states[open], states[lost])!;
  return { verdict: "lost", move: from + open, played, better: hint.pair };
}
