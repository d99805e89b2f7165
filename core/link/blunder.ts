import type { Hint } from "./hint.ts";

/** The move that lost a board. */
export interface Blunder {
  /** How many moves came before it: that position is proven winnable, and the next one proven lost. */
  readonly move: number;
  /** A pair that would have won, and the whole solution that begins with it. */
  readonly better: Hint;
}

/**
 * Finds the first move after which no win existed. It gives "winnable" if the last position is proven winnable,
 * and null if neither can be proven. The positions must follow one another by one move each, with no shuffle or
 * undo between.
 *
 * A lost board stays lost, so this is a binary search. `hintFor` is called once for each halving, and once
 * more. It gives null at a dead end.
 */
export async function findBlunder<Position>(
  positions: readonly Position[],
  hintFor: (position: Position) => Hint | null | Promise<Hint | null>,
): Promise<Blunder | "winnable" | null> {
  let open = -1, lost = positions.length;
  let hint: Hint | null = null;
  for (let at = lost - 1; lost - open > 1; at = (open + lost) >> 1) {
    const found = await hintFor(positions[at]);
    if (found === null || found.winnable === "no") lost = at;
    else [open, hint] = [at, found];
  }
  if (hint?.winnable !== "yes") return null;
  return lost === positions.length ? "winnable" : { move: open, better: hint };
}
