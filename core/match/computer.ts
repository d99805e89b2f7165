import { Random } from "../base/random.ts";
import { clickOn, rulesOf, type Setup } from "../puzzles.ts";
import { timeLimitOf } from "./match.ts";
import { moveMsOf, type Pace } from "./paces.ts";
import { type Frame, progressOf, startedState } from "./progress.ts";
import { RACING } from "./puzzles.ts";
import type { Match } from "./records.ts";

/** A computer stops after this many moves, which bounds the work of a very long match. No board has as many pairs. */
const MOST_MOVES = 500;
/** A computer looks at the board before its first move, as a person does. */
export const FIRST_LOOK_MS = 800;

/** A move takes from half the mean time to two and a half times it. Most are quick, and a few are long. */
export function thinkingMs({ puzzle }: Setup, pace: Pace, random: Random): number {
  return Math.round(
    moveMsOf(RACING[puzzle].moveMs, pace) * (0.5 + 2 * random.fraction() * random.fraction()),
  );
}

/**
 * Plays a computer's whole match by the real rules. The moves follow from the match's seed alone, so every instance
 * knows where the computer stands at any moment, and nothing has to run in between.
 */
export function* playComputer(match: Match, index: number, pace: Pace, opening: unknown): Generator<Frame> {
  const { setup, seed, startsAt } = match;
  const rules = rulesOf(setup), { chooseMove } = RACING[setup.puzzle];
  const random = Random.fromSeed(`${seed} ${index}`);
  let state = startedState(setup, opening, startsAt), progress = progressOf(setup, state, startsAt);
  yield { at: startsAt, progress };

  for (let moves = 0, at = startsAt + FIRST_LOOK_MS; progress.finishedAt === null; moves++) {
    at += thinkingMs(setup, pace, random);
    if (at >= timeLimitOf(match)) return;
    const view = rules.view(state, at), cells = moves < MOST_MOVES && chooseMove(view, pace, random);
    if (!cells) state = rules.expire(state, at);
    for (const cell of cells || []) state = rules.act(state, clickOn(view, cell), at).state;
    progress = progressOf(setup, state, at, progress);
    yield { at, progress };
  }
}

/** About how many moves a match's computers make in all. */
export function computerMovesIn({ setup: { puzzle, params }, participants }: Match): number {
  const { goal, moveMs } = RACING[puzzle], most = goal(params) ?? MOST_MOVES;
  return participants.filter((participant) => participant.kind === "computer")
    .reduce(
      (sum, { pace }) => sum + Math.min(most, Number(params.seconds) * 1000 / moveMsOf(moveMs, pace)),
      0,
    );
}
