import { Random } from "../base/random.ts";
import { clickOn, rulesOf } from "../puzzles.ts";
import { CONTESTS } from "./puzzles.ts";
import type { Round, Track } from "./records.ts";
import { timeLimitOf } from "./round.ts";
import { started, trackOf } from "./track.ts";

/** A computer's track from a moment on. */
export interface Frame {
  readonly at: number;
  readonly track: Track;
}

/** Bounds the work of a very long round: after this many moves a computer stops. No board has as many pairs. */
const MOST_MOVES = 500;
/** It looks at the board before its first move, as a person does. */
const FIRST_LOOK_MS = 800;

/**
 * A computer's whole round, played by the real rules. It follows from the round's seed alone, so every instance
 * knows where the computer stands at any moment, and nothing has to run in between.
 */
export function* framesOf(round: Round, lane: number, opening: unknown): Generator<Frame> {
  const { setup, seed, startsAt } = round, pace = round.racers[lane].pace!;
  const rules = rulesOf(setup), { moveMs, chooseMove } = CONTESTS[setup.puzzle];
  const random = Random.fromSeed(`${seed} ${lane}`);
  let state = started(rules, opening, startsAt), track = trackOf(setup.puzzle, rules, state, startsAt);
  yield { at: startsAt, track };

  for (let moves = 0, at = startsAt + FIRST_LOOK_MS; track.finishedAt === null; moves++) {
    // Many quick moves and a few long looks: from half the mean to two and a half times it.
    at += Math.round(moveMs[pace] * (0.5 + 2 * random.fraction() * random.fraction()));
    if (at >= timeLimitOf(round)) return;
    const view = rules.view(state, at), cells = moves < MOST_MOVES && chooseMove(view, pace, random);
    if (!cells) state = rules.expire(state, at);
    for (const cell of cells || []) state = rules.act(state, clickOn(view, cell), at).state;
    track = trackOf(setup.puzzle, rules, state, at, track);
    yield { at, track };
  }
}

/** About how many moves a round's computers make in all. */
export function movesIn({ setup: { puzzle, params }, racers }: Round): number {
  const { goal, moveMs } = CONTESTS[puzzle], most = goal(params) ?? MOST_MOVES;
  const moves = racers.map(({ pace }) =>
    pace ? Math.min(most, Number(params.seconds) * 1000 / moveMs[pace]) : 0
  );
  return moves.reduce((sum, count) => sum + count, 0);
}

export function trackAt(frames: readonly Frame[], moment: number): Track {
  return (frames.findLast(({ at }) => at <= moment) ?? frames[0]).track;
}
