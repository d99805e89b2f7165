import { newPublicId } from "../base/ids.ts";
import type { Site } from "../play/context.ts";
import { ifWritable } from "../store/database.ts";
import type { LeaderboardKey } from "../store/leaderboards.ts";
import { type Histogram, HISTOGRAMS } from "./records.ts";

/**
 * Counts a leaderboard's entries by score, so that "better than 72%" needs no pass over them.
 *
 * One shared counter would make players who finish together conflict. So each commit writes its change under a key
 * of its own, next to the total. A reader gets the total and the changes in one list, and folds the changes into the
 * total once there are enough. A commit that is repeated fails its checks, so no change is counted twice.
 */

/** The total's part of the key. It sorts before those of the changes. */
const TOTAL = "";
const FOLD_AT = 32;
const ROWS_PER_READ = 400;
/** Only a bulk change, such as a ban of thousands, leaves more than this. The next readers and the sweep finish it. */
const MOST_READS = 4;

/** Scores are counted to ten significant bits, and up to a limit, so that the total always fits one value. */
const SIGNIFICANT_BITS = 10;
const HIGHEST_SCORE = 2 ** 20;

/** How many of a leaderboard's entries have a higher and a lower score than a given one. */
export interface Comparison {
  readonly higher: number;
  readonly lower: number;
  readonly entries: number;
}

/** The row that counts one score out and another in, and its key. Either score may be absent. */
export function histogramChange(
  board: LeaderboardKey,
  removed: number | undefined,
  added: number | undefined,
): [key: [...LeaderboardKey, string], change: Histogram] {
  const counts = new Map<number, number>();
  if (removed !== undefined) addCount(counts, rounded(removed), -1);
  if (added !== undefined) addCount(counts, rounded(added), 1);
  return [[...board, newPublicId()], histogramOf(counts)];
}

export async function compareScore(site: Site, board: LeaderboardKey, score: number): Promise<Comparison> {
  const own = rounded(score), comparison = { higher: 0, lower: 0, entries: 0 };
  // Players who finish together share one read, and so one fold.
  const parts = await site.sharedWork.gather(`histogram ${board}`, null, () => readHistograms(site, board));
  for (const { scores, counts } of parts) {
    for (let i = 0; i < scores.length; i++) {
      comparison.entries += counts[i];
      if (scores[i] > own) comparison.higher += counts[i];
      if (scores[i] < own) comparison.lower += counts[i];
    }
  }
  return comparison;
}

/** The comparison of `score` with all the entries but one, whose score is `removed`. */
export function withoutScore(
  { higher, lower, entries }: Comparison,
  score: number,
  removed: number,
): Comparison {
  const less = (count: number, applies: boolean): number => Math.max(0, count - Number(applies));
  return {
    higher: less(higher, rounded(removed) > rounded(score)),
    lower: less(lower, rounded(removed) < rounded(score)),
    entries: less(entries, true),
  };
}

async function readHistograms(site: Site, board: LeaderboardKey): Promise<Histogram[]> {
  for (let reads = 1;; reads++) {
    const rows = await site.store.list(HISTOGRAMS, { prefix: board }, ROWS_PER_READ);
    if (rows.length > FOLD_AT) {
      // The answer does not depend on the fold, so a full disk must not fail the page.
      await ifWritable(foldHistogram(site, board));
    }
    if (rows.length < ROWS_PER_READ || reads === MOST_READS) return rows.map(({ value }) => value);
  }
}

/** Adds one page of changes to the total, and says whether more may be waiting. */
export function foldHistogram({ store }: Site, board: LeaderboardKey): Promise<boolean> {
  const totalKey = [...board, TOTAL];
  return store.transact(`${HISTOGRAMS.name} ${board}`, async (tx) => {
    // The total is read first. If another instance then folds the same changes, this commit fails its check.
    const total = await tx.get(HISTOGRAMS, totalKey);
    const changes = await tx.list(HISTOGRAMS, { prefix: board, after: totalKey }, ROWS_PER_READ);
    if (changes.length === 0) return false;

    const sum = new Map<number, number>();
    for (const { scores, counts } of [...total ? [total] : [], ...changes.map(({ value }) => value)]) {
      scores.forEach((score, i) => addCount(sum, score, counts[i]));
    }
    for (const { key } of changes) tx.delete(HISTOGRAMS, key);
    tx.set(HISTOGRAMS, totalKey, histogramOf(sum));
    return changes.length === ROWS_PER_READ;
  });
}

function rounded(score: number): number {
  const capped = Math.min(score, HIGHEST_SCORE);
  const droppedBits = Math.max(0, 32 - Math.clz32(capped) - SIGNIFICANT_BITS);
  return capped >> droppedBits << droppedBits;
}

function addCount(counts: Map<number, number>, score: number, added: number): void {
  const count = (counts.get(score) ?? 0) + added;
  if (count === 0) counts.delete(score);
  else counts.set(score, count);
}

function histogramOf(counts: ReadonlyMap<number, number>): Histogram {
  const scores = Int32Array.from(counts.keys()).sort();
  return { format: 3, scores, counts: scores.map((score) => counts.get(score)!) };
}
