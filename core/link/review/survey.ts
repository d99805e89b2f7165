import type { Pair } from "../pair.ts";
import { Moves } from "../solver/moves.ts";
import { isCleared } from "../stones.ts";
import { twistedBoard } from "../twists/twist.ts";
import type { Findings, SlowMoment } from "./findings.ts";
import { pairBetween, type Step, waitBetween } from "./steps.ts";

/** The first pass over a log, which needs no search: its waits, and where a board may have been lost. */

const SLOW_MOMENTS = 3;

/** Only this many of the latest suspect stretches are searched, since each can take as long as eight hints. */
export const MAX_SUSPECTS = 8;

/** Adds the next step of the log. */
export function surveyMove(findings: Findings, before: Step, after: Step): Findings {
  const move = findings.waits.length, pair = pairBetween(before.state, after.state);
  const timed = withWait(findings, before, waitBetween(before, after), pair ?? "shuffle");
  if (!pair) return withStretchEnded(timed, move, move + 1);

  const counted = { ...timed, pairs: timed.pairs + 1 };
  if (isCleared(after.state.board)) return { ...counted, since: move + 1 };
  // An automatic shuffle at a dead end is logged in the same step as the pair that led to it.
  const reshuffled = after.state.tileEdition !== before.state.tileEdition;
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
  const { waits, slow } = findings, board = twistedBoard(state);
  const timed = { ...findings, waits: [...waits, ms] };
  // Waits in an endgame that is already lost are not reported: no pair would have helped.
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
