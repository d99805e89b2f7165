import * as v from "valibot";
import { AnalysisUnavailable } from "../analysis/analyst.ts";
import type { Site } from "../play/context.ts";
import { movesOf } from "../play/replay.ts";
import { type GameRecord, REPLAYS } from "../store/games.ts";
import { type ReviewRecord, REVIEWS } from "../store/reviews.ts";
import { intact } from "../store/table.ts";
import { evidenceOf } from "./evidence.ts";
import { REVIEWERS } from "./puzzles.ts";

/**
 * The requests that ask for a review also make it: each does a few pieces and stores how far it came. So nothing
 * runs when no one is waiting, and a restart loses at most one request's work.
 */

/** About half a second, and enough for a short game. */
const PIECES_PER_REQUEST = 5;

export interface Work {
  readonly review: ReviewRecord;
  /** The worker's queue was full, or it died. The next request tries again. */
  readonly stalled: boolean;
}

/** Takes a game's review further, unless it is done. `onBegin` may throw to refuse a new one. */
export async function workOn(site: Site, id: string, game: GameRecord, onBegin: () => void): Promise<Work> {
  const stored = await readReview(site, game);
  if (stored?.progress === 1) return { review: stored, stalled: false };

  return site.sharedWork.run(`review ${id}`, () => {
    if (!stored) onBegin();
    return advance(site, id, game);
  });
}

/** The stored review, or null if there is none or the game has gone on since. */
async function readReview({ store }: Site, game: GameRecord): Promise<ReviewRecord | null> {
  const stored = await store.get(REVIEWS, [game.replay]);
  if (stored?.moves !== movesOf(game) || stored.finished !== game.finished) return null;
  const findings = intact("A review", () => v.parse(REVIEWERS[game.puzzle].schema, stored.findings));
  return { ...stored, findings };
}

async function advance(site: Site, id: string, game: GameRecord): Promise<Work> {
  // Read afresh: another request's work may have ended since the caller looked.
  const stored = await readReview(site, game);
  const reviewer = REVIEWERS[game.puzzle], evidence = evidenceOf(site, id, game), { moves } = evidence;
  let findings = stored?.findings ?? reviewer.begin(), stalled = false;
  try {
    for (let piece = 0; piece < PIECES_PER_REQUEST && reviewer.progress(findings, moves) < 1; piece++) {
      findings = await reviewer.advance(findings, evidence);
    }
  } catch (error) {
    if (!(error instanceof AnalysisUnavailable)) throw error;
    stalled = true;
  }
  const progress = reviewer.progress(findings, moves);
  const review = { format: 2, moves, finished: game.finished, progress, findings } as const;
  await saveReview(site, game.replay, review);
  return { review, stalled };
}

/** Stores the review, unless another instance has stored a later one or the game has been deleted. */
function saveReview({ store }: Site, replay: string, review: ReviewRecord): Promise<void> {
  return store.transact(`review ${replay}`, async (tx) => {
    const other = await tx.get(REVIEWS, [replay]);
    if (other && !isAhead(review, other)) return;
    if (await tx.get(REPLAYS, [replay])) tx.set(REVIEWS, [replay], review);
  });
}

function isAhead(a: ReviewRecord, b: ReviewRecord): boolean {
  return (a.moves - b.moves || Number(a.finished) - Number(b.finished) || a.progress - b.progress) > 0;
}
