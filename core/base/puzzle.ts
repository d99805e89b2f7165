import type { Armament } from "./combat.ts";
import type { Board } from "./grid.ts";
import type { Random } from "./random.ts";
import { type Countdown, stopped } from "./time.ts";

/** The interface through which the rest of the site plays any puzzle. */

export const STATUSES = ["ready", "playing", "paused", "won", "over"] as const;
export type Status = typeof STATUSES[number];

/** Whether the game, or at least its level, has come to a result. */
export function hasEnded(status: Status): boolean {
  return status === "won" || status === "over";
}

/** Whether the pieces are kept from the player, because the clock is not running. */
export function isWithheld(status: Status): boolean {
  return status === "ready" || status === "paused";
}

/** The buttons that a game may have. Each mode says which. */
export const CONTROLS = [
  "start",
  "pause",
  "resume",
  "hint",
  "shuffle",
  "undo",
  "redo",
  "rewind",
  "next",
  "resign",
] as const;
/** `use` has a button for each item of a battle, so it is not among `CONTROLS`. */
export type Control = typeof CONTROLS[number] | "use";

interface AnyAction {
  /** The view's `edition` when the player acted. A program may leave it out. */
  readonly edition?: number;
  /** What the rules must know from outside the game, such as how the rivals stand. See `Briefer`. */
  readonly briefing?: unknown;
}

/** A click says what the player saw, because the board may have changed by the time it arrives. */
export interface CellClick extends AnyAction {
  readonly type: "cell";
  /** What was clicked: a tile's id in Link, and a cell in Lines. */
  readonly target: number;
  /** What the page showed there: the tile's edition in Link, and the ball's colour in Lines. */
  readonly expected: number;
  /**
   * This may be a second copy of the post that made the last move. It had no `Idempotency-Key`, so we cannot be sure.
   */
  readonly maybeResent?: boolean;
}

export interface Press extends AnyAction {
  readonly type: Control;
  /** For `use`: the item, and the seat at which it is aimed, if any. */
  readonly item?: string;
  readonly target?: number;
  /** What the job that `jobFor` asked for has found. */
  readonly found?: unknown;
}

export type Action = CellClick | Press;

/** A search too long for the server's thread: one of a puzzle's `tasks`, and plain data for it. */
export interface Job {
  readonly task: string;
  readonly input: unknown;
}

/** What an action did. */
export interface Effect<State> {
  /** The same object as before if nothing happened. */
  readonly state: State;
  /** Whether the board changed, which makes a step of undo and replay. */
  readonly moved: boolean;
  /** Why a click meant for an older board did not count. The player is told once, and it is not stored. */
  readonly missed?: string;
}

/** Numbers that describe a result beside its score, such as `seconds` or `turns`. */
export type Facts = Readonly<Record<string, number>>;

/** What a player wins for good, such as a cleared level. Each is a set of bits, so that two are united by `|`. */
export type Badges = Readonly<Record<string, number>>;

/** What the code that all puzzles share needs to know of a game. */
export interface Standing {
  readonly status: Status;
  /** False for a cleared level that has a next one. */
  readonly finished: boolean;
  readonly score: number;
  /** How far a racer has come. */
  readonly progress: number;
  readonly facts: Facts;
  /** Whether the score may enter a leaderboard or be a personal best. */
  readonly counts: boolean;
  /** Only in a run of levels: the score when its latest level was cleared, or 0. A run counts up to there. */
  readonly clearedScore?: number;
  /** Whether an aid has cost the game its rank. */
  readonly assisted: boolean;
  readonly badges: Badges;
  /** When a running clock ends the game. */
  readonly deadline: number | null;
  /** The outcome of the last action, such as `matched` or `blocked`. Each puzzle has its own list. */
  readonly event: string | null;
}

export interface ClockView {
  readonly counts: "down" | "up";
  readonly limitMs: number;
  readonly usedMs: number;
  readonly running: boolean;
}

/** What a player may see of any game. */
export interface PuzzleView {
  readonly status: Status;
  /** Empty before Start and during a pause. */
  readonly board: Board;
  readonly score: number;
  readonly selected: number | null;
  readonly clock: ClockView | null;
  /** Counts the changes after which a click may mean something else. Pages send it back with each click. */
  readonly edition: number;
  readonly event: string | null;
  readonly battle?: Armament;
  /** When the view next changes with no change of the state, as when a freeze wears off. */
  readonly changesAt?: number;
  /** The last move, for as long as it may still be playing on the screen. `latest` ends with the next click. */
  readonly move: { readonly at: number; readonly latest: boolean } | null;
}

/** Where a game stands in its log: the step that the board shows, and the last one to which redo can go. */
export interface LogPosition {
  readonly step: number;
  readonly steps: number;
}

/** The rules of one mode with its parameters. Every method is pure: time and randomness come as arguments. */
export interface Rules<State, View extends PuzzleView> {
  /** The controls that a player may press. */
  readonly controls: readonly Control[];
  /** A search that must be made before `open`, which then gets what it found. */
  openingJob?(seed: string): Job;
  open(random: Random, found?: unknown): State;
  /** A logged state as the opening of a new game. `at` is when it was logged. */
  reopen(logged: State, at: number): State;
  /** How many steps before this logged state a new game must open, in a mode whose games can always be won. */
  stepsSinceLoss?(logged: State): number;
  /** Ends the game because its time ran out at this moment. */
  expire(state: State, at: number): State;
  /** A search that must be made before this control can act. */
  jobFor(state: State, control: Control): Job | null;
  /** The logged step to which this control leads, if it does. Then `restore` takes the place of `act`. */
  stepFor(state: State, control: Control, position: LogPosition): number | null;
  /** Goes to a logged step. What undo must not restore, such as the clock, is taken from `current`. */
  restore(current: State, logged: State, control: Control): State;
  /**
   * Applies one action. One that does not apply changes nothing, except that it clears the last action's notice and
   * animation.
   */
  act(state: State, action: Action, now: number): Effect<State>;
  /** Applies what the game's match has sent it, in a mode whose racers affect each other. */
  receive?(state: State, effect: unknown, now: number): Effect<State>;
  deselect(state: State): State;
  /** The cell that a click means now, if any. */
  cellOf(state: State, click: CellClick): number | null;
  standing(state: State): Standing;
  view(state: State, now: number): View;
}

/** An effect that leaves the board as it is. */
export function still<State>(state: State): Effect<State> {
  return { state, moved: false };
}

export function moved<State>(state: State): Effect<State> {
  return { state, moved: true };
}

/** The step of a plain undo or redo. */
export function neighbouringStep(control: Control, { step, steps }: LogPosition): number | null {
  if (control === "undo" && step > 0) return step - 1;
  return control === "redo" && step < steps ? step + 1 : null;
}

/** The fields that every puzzle's state has. */
interface CommonState extends Traces {
  readonly status: Status;
  readonly countdown?: Countdown | null;
  readonly selected: number | null;
  readonly hint: unknown;
}

export function withClockStopped<State extends CommonState>(state: State, now: number): State {
  return state.countdown ? { ...state, countdown: stopped(state.countdown, now) } : state;
}

/** Ends a game unwon at this moment, because its time ran out or its player resigned. */
export function expire<State extends CommonState>(state: State, at: number): State {
  return {
    ...withClockStopped(state, at),
    status: "over",
    selected: null,
    hint: null,
    event: null,
    move: null,
  };
}

/** No move takes longer than this to play on the screen. */
const MOVE_SHOWN_MS = 1500;

interface Traces {
  readonly event: string | null;
  readonly move: PuzzleView["move"];
}

/**
 * Clears the last click's event and move. A move whose animation is still playing is kept, so that this click does not
 * cut it short.
 */
export function withoutTraces<State extends Traces>(state: State, now: number): State {
  const { event, move } = state;
  const playing = move !== null && now - move.at < MOVE_SHOWN_MS;
  if (event === null && (move === null || playing && !move.latest)) return state;
  return { ...state, event: null, move: playing ? { ...move, latest: false } : null };
}
