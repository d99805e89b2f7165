/** What a stage asks of a player. */
export interface Targets {
  /** The time limit. */
  readonly seconds: number;
  /** The time to beat for a star. */
  readonly parSeconds: number;
  /** The chain that earns a star. */
  readonly chain: number;
}

/** More pairs take longer, and each takes longer to find among more kinds. */
export function targetsFor(pairs: number, kinds: number): Targets {
  const parSeconds = roundUp(pairs * (2.4 + 0.06 * kinds), 5);
  return { seconds: roundUp(2 * parSeconds + 30, 10), parSeconds, chain: Math.round(2 + pairs / 4) };
}

function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
