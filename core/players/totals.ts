import { Refusal } from "../base/refusal.ts";
import {
  findMode,
  isStandard,
  LEADERBOARDS,
  measureOf,
  modeId,
  PRESET_SETUPS,
  type Setup,
  setupOf,
  variantOf,
} from "../puzzles.ts";
import type { Summary } from "../store/history.ts";
import type { Player, Totals } from "../store/players.ts";

/** A player's bests and totals, as pure functions of the summaries of their games. */

export type Figures = Pick<Player, "bests" | "totals">;

/** Enough for a chart. They are stored in the player's record, which must stay small. */
export const RECENT_KEPT = 12;

/** Custom games have endless variants, so the bests that were raised longest ago are dropped. */
const BESTS_KEPT = 300;

/** The bests that /me shows. They are never dropped. */
const SHOWN_VARIANTS = new Set(
  [...PRESET_SETUPS, ...LEADERBOARDS.map((board) => setupOf(board, board.fields))].map(variantOf),
);

export const NO_TOTALS: Totals = { played: 0, won: 0, best: 0, recent: [] };

/** Counts one finished game. */
export function withResult(figures: Figures, summary: Summary): Figures {
  const { bests, totals } = withBest(figures, summary);
  return { bests, totals: addTotals(totals, { [modeId(summary)]: tallyOf(summary) }) };
}

/** Raises the bests alone, as a cleared level does while its run goes on. It is safe to repeat. */
export function withBest({ bests, totals }: Figures, summary: Summary): Figures {
  const { counted, practice, facts } = summary, setup = setupOfSummary(summary);
  if (!counted || practice || !setup) return { bests, totals };
  const best = {
    ...NO_TOTALS,
    ...measureOf(setup) === "score" ? { best: counted } : { fewest: facts.attempts },
  };
  return {
    bests: uniteBests(bests, { [variantOf(setup)]: counted }),
    totals: isStandard(setup) ? addTotals(totals, { [modeId(setup)]: best }) : totals,
  };
}

/** Null for a typed position, which a summary leaves out, and for a setup that this release does not know. */
export function setupOfSummary(summary: Summary): Setup | null {
  try {
    return summary.options.board || !findMode(summary) ? null : setupOf(summary, summary.options);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function tallyOf(summary: Summary): Totals {
  const { at, score, won, facts, midway } = summary;
  // A game begun in the middle of a replay counts only as played, since it may have been one pair from a win.
  if (midway) return { ...NO_TOTALS, played: 1 };
  const results = measureOf(summary) === "score" ? [score] : won ? [facts.attempts] : [];
  return { ...NO_TOTALS, played: 1, won: Number(won), recent: results.map((result) => [at, result]) };
}

/** The higher best of each variant. */
export function uniteBests(bests: Player["bests"], others: Player["bests"]): Player["bests"] {
  const raised = Object.entries(others).filter(([variant, score]) => score > (bests[variant] ?? 0));
  if (raised.length === 0) return bests;
  const all = [
    ...Object.entries(bests).filter(([variant]) => !(others[variant] > bests[variant])),
    ...raised,
  ];
  const shown = all.filter(([variant]) => SHOWN_VARIANTS.has(variant));
  const custom = all.filter(([variant]) => !SHOWN_VARIANTS.has(variant));
  return Object.fromEntries([...shown, ...custom.slice(-BESTS_KEPT)]);
}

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
