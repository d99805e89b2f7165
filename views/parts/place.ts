import type { Place } from "../../core/leaderboards/ranking.ts";
import type { Catalogue } from "../messages/en.ts";

/** Where a best below the top 100 stands. "Better than 0%" would only discourage, so the last get other words. */
export function belowTheTop(
  { scores }: Catalogue,
  { score, betterThan, players }: Place,
  own: boolean,
): string {
  return betterThan > 0
    ? scores.bestIsBetterThan(own, score, betterThan)
    : scores.bestIsAmong(own, score, players);
}
