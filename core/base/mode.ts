import type { Fields } from "./fields.ts";
import type { Badges, CellClick, PuzzleView, Rules, Standing } from "./puzzle.ts";

/** A game's checked options, each under the name of its field. They are what the game stores. */
export type Params = Readonly<Record<string, string | number | boolean | null>>;

/** One leaderboard, and the fields of a game that is played for it. */
export interface Ranking {
  readonly leaderboard: string;
  readonly fields: Readonly<Record<string, string>>;
}

/** What tells a good result from a poor one: a higher score, or a win in fewer attempts (the fact `attempts`). */
export type Measure = "score" | "attempts";

/** One way to play a puzzle. */
export interface Mode<P extends Params, State, View extends PuzzleView> {
  /** The value of the field `mode`, and the key of its name in the catalogues. */
  readonly name: string;
  /** The other fields that a new game may have. */
  readonly fields: readonly string[];
  /** For a daily puzzle: the ordinary mode whose rules it uses. */
  readonly dailyOf?: string;
  /**
   * For a daily puzzle that is not the preset game on every day: that day's parameters. A day that began before the
   * upgrade to format 3 must keep the deal that the earlier releases gave it.
   */
  paramsOfDay?(day: number, beforeUpgrade: boolean): P;
  /** For a race, which only a room can create: the ordinary mode whose rules it uses. */
  readonly raceOf?: string;
  /** For a race: the value of a room's field `kind` that asks for it. The default is `race`. */
  readonly kind?: string;
  /** For a race that a party cannot play: the most seats that its room may have. */
  readonly mostSeats?: number;
  /**
   * For a race: the mode in which one player can play its deal again, and how to convert a racer's state to that mode.
   */
  readonly solo?: { readonly mode: string; stateOf(raced: State, params: P, playedMs: number): State };
  readonly rankings: readonly Ranking[];
  /** The default is `score`. */
  readonly measure?: Measure;
  /** Whether its games can be reviewed. By default they can. */
  readonly hasReview?: boolean;
  /** Fills in the presets. Throws a `Refusal` for a bad field. */
  parse(fields: Fields): P;
  /** Games with the same name here share a personal best. */
  variant(params: P): string;
  /** Whether a game can set the best on the mode's card. By default, only the variant of the presets can. */
  isStandard?(params: P): boolean;
  /** Whether these options ask for a practice game. */
  isPractice?(params: P): boolean;
  /** Whether the player has yet to unlock this game. A locked game can still be played, but wins no badge. */
  isLocked?(params: P, badges: Badges): boolean;
  /** The names of the rewards that these badges have earned. A result announces those that its game added. */
  rewards?(badges: Badges): readonly string[];
  rules(params: P): Rules<State, View>;
}

/** The speed that no person keeps up. A result that is faster is held. */
export interface SpeedLimit {
  /** In playing time, on average. */
  readonly msPerMove: number;
  /** If given, the limit applies to any this many moves in a row, and not to the whole game. */
  readonly inARow?: number;
  /** The moves made so far. It may start again at a new level. */
  movesOf(standing: Standing): number;
}

export interface Puzzle<State, View extends PuzzleView> {
  /** The first is the default. */
  readonly modes: readonly Mode<Params, State, View>[];
  /** The mode of every game from a typed position, if that overrides the field `mode`. */
  readonly typedMode?: Mode<Params, State, View>;
  /** The searches that its jobs name. They run in the worker. */
  readonly tasks: Readonly<Record<string, (input: never) => unknown>>;
  /** If false, every game is played until it is lost, and a lost game's score counts. */
  readonly canBeWon: boolean;
  readonly speedLimit: SpeedLimit;
  /** A small position on which to learn the game. */
  readonly practice: string;
  /** Checks a stored state of any format. Throws if it is damaged. */
  revive(stored: unknown): State;
  /** Format 1 stored no parameters. This works out a game's fields, with `mode`, from its opening state. */
  fieldsOfFormat1(opening: unknown, typed: Readonly<Record<string, string>>): Record<string, string>;
  /** What a click on this cell of this view means. */
  clickOn(view: View, cell: number): CellClick;
}

/** The fields that `parse` turns into these parameters. */
export function fieldsOf(params: Params): Record<string, string> {
  const given = Object.entries(params).filter(([, value]) => value !== null && value !== false);
  return Object.fromEntries(given.map(([name, value]) => [name, value === true ? "on" : `${value}`]));
}

/** The daily puzzle of a mode: its preset game, the same for everyone, with its own best and a leaderboard for each day. */
export function dailyMode<P extends Params, State, View extends PuzzleView>(
  mode: Mode<P, State, View>,
  name: string,
  leaderboard?: string,
): Mode<P, State, View> {
  return {
    ...mode,
    name,
    fields: [],
    dailyOf: mode.name,
    variant: (params) => `${mode.variant(params)}-daily`,
    rankings: leaderboard ? [{ leaderboard, fields: {} }] : [],
  };
}
