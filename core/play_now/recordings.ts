import { playComputer } from "../match/computer.ts";
import { dealOf } from "../match/deal.ts";
import { peopleOf } from "../match/match.ts";
import { progressAt } from "../match/progress.ts";
import type { EndedMatch, Person } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import type { Rating } from "../store/ratings.ts";
import type { Transaction } from "../store/transaction.ts";
import { RECORDED_DEALS, RECORDINGS, RECORDINGS_BY_PLAYER } from "./records.ts";

/** Keeping people's races for others to race against, and deleting them. */

/** A race that was left, or was slower than the slowest computer on the same deal, would make a poor rival. */
export async function isWorthRecording(site: Site, match: EndedMatch, index: number): Promise<boolean> {
  const { amount, forfeited, finishedAt, cleared } = match.result.progress[index];
  if (forfeited || amount === 0) return false;
  const slowest = [...playComputer(match, index, 0, (await dealOf(site, match)).opening)];
  return cleared || amount >= progressAt(slowest, Math.max(finishedAt ?? 0, match.result.endedAt)).amount;
}

/** The first recording of a fresh deal also stores the deal, so that it can be dealt again. */
export async function saveRecording(
  tx: Transaction,
  match: EndedMatch,
  { player, game }: Person,
  rating: Rating,
): Promise<void> {
  const { deal: id, retiresAt, fresh } = match.rated!, { puzzle } = match.setup;
  const deal = await tx.get(RECORDED_DEALS, [puzzle, id]);
  // The deal retired during the race and the sweep has deleted it, so nobody could race this recording.
  if (!deal && !fresh) return;
  if (!deal) {
    const players = peopleOf(match).map(({ player }) => player);
    tx.set(RECORDED_DEALS, [puzzle, id], {
      format: 3,
      id,
      puzzle,
      seed: match.seed,
      retiresAt,
      races: 1,
      players,
    });
  }
  tx.set(RECORDINGS, [id, player], { format: 3, player, game, rating });
  tx.set(RECORDINGS_BY_PLAYER, [player, id], { format: 3 });
}

/** Deletes the recordings under one of an erased player's ids, and any deal that is then left with none. */
export async function deleteRecordingsOf({ store }: Site, player: string): Promise<void> {
  for await (const page of store.pages(RECORDINGS_BY_PLAYER, { prefix: [player] })) {
    for (const { key } of page) {
      await store.transact(player, async (tx) => {
        const id = key[1], kept = await tx.list(RECORDINGS, { prefix: [id] }, 2);
        tx.delete(RECORDINGS, [id, player]);
        tx.delete(RECORDINGS_BY_PLAYER, key);
        if (kept.some(({ value }) => value.player !== player)) return;
        for (const puzzle of PUZZLE_NAMES) {
          if (await tx.get(RECORDED_DEALS, [puzzle, id])) tx.delete(RECORDED_DEALS, [puzzle, id]);
        }
      });
    }
  }
}
