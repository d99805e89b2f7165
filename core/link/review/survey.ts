import type { Pair } from "../pair.ts";
import { Moves } from "../solver/moves.ts";
import { isCleared } from "../stones.ts";
import type { Findings, SlowMoment } from "./findings.ts";
import { pairBetween, type Step, waitBetween } from "./steps.ts";

/** The first pass over a log, which needs no search: its waits, and where a board may have been lost. */

const SLOW_MOMENTS = 3;

/** Each costs about eight hints at most, so of a game with many shuffles only the latest are searched. */
export const MAX_SUSPECTS = 8;

/** Adds the next step of the log. */
export function surveyMove(findings: Findings, before: Step, after: Step): Findings {
  const move = findings.waits.length, pair = pairBetween(before.state, after.state);
  const timed = withWait(findings, before, waitBetween(before, after), pair ?? "shuffle");
  if (!pair) return withStretchEnded(timed, move, move + 1);

  const counted = { ...timed, pairs: timed.pairs + 1 };
  if (isCleared(after.state.board)) return { ...counted, since: move + 1 };
  // A dead end that shuffles by itself does so within the step of the pair that led to it.
  const reshuffled = after.state.layout !== before.state.layout;
  return reshuffled ? withStretchEnded(counted, move + 1, move + 1) : counted;
}

/** Adds the time from the last step until the clock ran out or the player gave up. */
export function surveyEnd(findings: Findings, last: Step, ending: Step | null): Findings {
  const move = findings.waits.length;
  return withStretchEnded(
    withWait(findings, last, ending ? waitBetween(last, ending) : 0, "end"),
    move,
    move,
  );
}

function withStretchEnded(findings: Findings, to: number, since: number): Findings {
  const ended = to > findings.since ? [{ from: findings.since, to }] : [];
  return { ...findings, since, suspects: [...findings.suspects, ...ended].slice(-MAX_SUSPECTS) };
}

function withWait(findings: Findings, { state }: Step, ms: number, end: Pair | "shuffle" | "end"): Findings {
  const { waits, slow } = findings, { board } = state;
  const timed = { ...findings, waits: [...waits, ms] };
  // Once an endgame is lost, no pair is worth finding.
  if (state.lost || ms <= (slow[SLOW_MOMENTS - 1]?.ms ?? 0)) return timed;

  const open = new Moves(board).scan(board.cells);
  // At a dead end there was nothing to find.
  if (open.count === 0) return timed;
  const moment: SlowMoment = {
    verdict: "slow",
    move: waits.length,
    ms,
    open: open.count,
    ...typeof end === "string" ? { until: end, pair: open.first()! } : { until: "pair", pair: end },
  };
  return { ...timed, slow: [...slow, moment].sort((a, b) => b.ms - a.ms).slice(0, SLOW_MOMENTS) };
}
