import type { Player, Totals } from "../store/players.ts";

/** A chart's worth. They lie in the player's record, which must stay small. */
export const RECENT_KEPT = 12;

export const NO_TOTALS: Totals = { played: 0, won: 0, best: 0, recent: [] };

/** The totals of two sets of games that have none in common. */
export function addTotals(first: Player["totals"], second: Player["totals"]): Player["totals"] {
  const sums = Object.entries(second).map(([mode, added]): [string, Totals] => {
    const own = first[mode] ?? NO_TOTALS;
    const fewest = [own.fewest, added.fewest].filter((attempts) => attempts !== undefined);
    return [mode, {
      played: own.played + added.played,
      won: own.won + added.won,
      best: Math.max(own.best, added.best),
      ...fewest.length > 0 && { fewest: Math.min(...fewest) },
      recent: [...own.recent, ...added.recent].sort(([a], [b]) => a - b).slice(-RECENT_KEPT),
    }];
  });
  return { ...first, ...Object.fromEntries(sums) };
}
