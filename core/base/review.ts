import type * as v from "valibot";

/** The interface through which the site reviews a game of any puzzle. */

/** A step of a game's log. Format 1 has no playing time and no notes. */
export interface Logged<State> {
  readonly state: State;
  readonly at: number;
  readonly playedMs?: number;
  /** What led here from the step before: a playing time and an action come first. */
  readonly notes?: readonly (readonly [playedMs: number, action: string, ...unknown[]])[];
}

/** A reviewer's access to the game's log and to the worker. */
export interface Evidence<State> {
  /** The last step of the replay. */
  readonly moves: number;
  /** The game as it finished. Null in a run that is under way. */
  readonly ending: Logged<State> | null;
  /** Both ends are included. */
  steps(from: number, to: number): Promise<readonly Logged<State>[]>;
  /** Runs one of the puzzle's tasks in the worker. */
  ask(task: string, input: unknown): Promise<unknown>;
}

export interface Moment {
  /** The step of the replay just before it. */
  readonly move: number;
  readonly verdict: "costly" | "slow" | "lost";
}

/** What a finished review says of a game. */
export interface Assessment {
  /** From 0 to 100, in a puzzle that has one. */
  readonly accuracy?: number;
  readonly moments: readonly Moment[];
}

/** Works in small pieces. All that it has found so far is plain data, from which any instance can go on. */
export interface Reviewer<State, Findings, A extends Assessment> {
  readonly schema: v.GenericSchema<unknown, Findings>;
  begin(): Findings;
  /** One more piece, of about 100 ms. The same findings always lead to the same next ones. */
  advance(findings: Findings, evidence: Evidence<State>): Promise<Findings>;
  /** Grows with each piece, from 0, and is 1 when the review is done. */
  progress(findings: Findings, moves: number): number;
  assess(findings: Findings, moves: number): A;
}
