/** What a stage asks of a player. */
export interface Targets {
  /** The time limit. */
  readonly seconds: number;
  /** The time to beat for a star. */
  readonly parSeconds: number;
  /** The chain that earns a star. */
  readonly chain: number;
}

type Ramp = readonly [first: number, last: number];

/**
 * Each chapter's targets at its first and last stage. They rise evenly in between, and the next chapter starts easier.
 * Each stage's number of kinds was chosen so that the simulated player of tests/bench/journey.ts fits these figures.
 */
const RAMPS: readonly Record<"parSeconds" | "chain", Ramp>[] = [
  { parSeconds: [35, 70], chain: [4, 9] },
  { parSeconds: [45, 85], chain: [7, 10] },
  { parSeconds: [55, 100], chain: [8, 10] },
  { parSeconds: [75, 125], chain: [9, 11] },
  { parSeconds: [90, 150], chain: [10, 12] },
  { parSeconds: [105, 180], chain: [11, 13] },
  { parSeconds: [110, 185], chain: [12, 13] },
  { parSeconds: [115, 195], chain: [12, 14] },
  { parSeconds: [120, 210], chain: [13, 14] },
];

/** Chapters count from 0, and `progress` runs from 0 at a chapter's first stage to 1 at its last. */
export function targetsAt(chapter: number, progress: number): Targets {
  const along = ([first, last]: Ramp): number => first + (last - first) * progress;
  const parSeconds = rounded(along(RAMPS[chapter].parSeconds), 5);
  return {
    seconds: rounded(2 * parSeconds + 50, 10),
    parSeconds,
    chain: Math.round(along(RAMPS[chapter].chain)),
  };
}

function rounded(value: number, step: number): number {
  return Math.round(value / step) * step;
}
