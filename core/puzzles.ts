import { type Fields, readChoice } from "./base/fields.ts";
import { fieldsOf, type Measure, type Mode, type Params, type Puzzle, type Ranking } from "./base/mode.ts";
import type { CellClick, Rules } from "./base/puzzle.ts";
import { lines } from "./lines/puzzle.ts";
import type { LinesView } from "./lines/view.ts";
import { link } from "./link/puzzle.ts";
import type { LinkView } from "./link/view.ts";

/** The table of puzzles and their modes. No other shared file of core names one. */

export const PUZZLE_NAMES = ["link", "lines"] as const;
export type PuzzleName = typeof PUZZLE_NAMES[number];

export type AnyView = LinkView | LinesView;

/** From here up a state is opaque: it is only ever handed back to the puzzle that made it. */
export type AnyPuzzle = Puzzle<unknown, AnyView>;
export type AnyMode = Mode<Params, unknown, AnyView>;
export type AnyRules = Rules<unknown, AnyView>;

export const PUZZLES: Readonly<Record<PuzzleName, AnyPuzzle>> = { link, lines };

/** Which game is played: a puzzle, one of its modes, and that mode's parameters. */
export interface Setup {
  readonly puzzle: PuzzleName;
  readonly mode: string;
  readonly params: Params;
}

export interface Leaderboard extends Ranking {
  readonly puzzle: PuzzleName;
  readonly mode: string;
  /** Whether each day has its own. */
  readonly daily: boolean;
}

export const LEADERBOARDS: readonly Leaderboard[] = PUZZLE_NAMES.flatMap((puzzle) =>
  PUZZLES[puzzle].modes.flatMap(({ name, rankings, dailyOf }) =>
    rankings.map((ranking) => ({ ...ranking, puzzle, mode: name, daily: dailyOf !== undefined }))
  )
);

export const DAILY_MODES: readonly Pick<Setup, "puzzle" | "mode">[] = PUZZLE_NAMES.flatMap((puzzle) =>
  PUZZLES[puzzle].modes.filter(({ dailyOf }) => dailyOf).map(({ name }) => ({ puzzle, mode: name }))
);

/** The preset game of every mode. */
export const PRESET_SETUPS: readonly Setup[] = PUZZLE_NAMES.flatMap((puzzle) =>
  PUZZLES[puzzle].modes.map(({ name: mode }) => setupOf({ puzzle, mode }))
);

/** One name for a puzzle and its mode, such as `link-basic`. */
export function modeId({ puzzle, mode }: Pick<Setup, "puzzle" | "mode">): string {
  return `${puzzle}-${mode}`;
}

export function findMode({ puzzle, mode }: Pick<Setup, "puzzle" | "mode">): AnyMode | undefined {
  return PUZZLES[puzzle].modes.find(({ name }) => name === mode);
}

/** For a setup that has been checked. */
export function modeOf(setup: Pick<Setup, "puzzle" | "mode">): AnyMode {
  return findMode(setup)!;
}

export function measureOf(setup: Pick<Setup, "puzzle" | "mode">): Measure {
  return findMode(setup)?.measure ?? "score";
}

export function hasReview(setup: Pick<Setup, "puzzle" | "mode">): boolean {
  return findMode(setup)?.hasReview ?? true;
}

/** A cache. A click asks for its game's rules a dozen times, and the game keeps the same `params` object. */
const rulesByParams = new WeakMap<Setup["params"], { readonly mode: string; readonly rules: AnyRules }>();

export function rulesOf(setup: Setup): AnyRules {
  const { mode, params } = setup, known = rulesByParams.get(params);
  if (known?.mode === mode) return known.rules;
  const rules = modeOf(setup).rules(params);
  rulesByParams.set(params, { mode, rules });
  return rules;
}

/** Games of the same variant share a personal best. */
export function variantOf(setup: Setup): string {
  return modeOf(setup).variant(setup.params);
}

/** The setup that these fields give in a mode. With none, it is the mode's preset game. */
export function setupOf(
  { puzzle, mode }: Pick<Setup, "puzzle" | "mode">,
  fields: Ranking["fields"] = {},
): Setup {
  return { puzzle, mode, params: modeOf({ puzzle, mode }).parse(new Map(Object.entries(fields))) };
}

/** Whether a game has its mode's standard options. */
export function isStandard(setup: Setup): boolean {
  return modeOf(setup).isStandard?.(setup.params) ?? variantOf(setup) === variantOf(setupOf(setup));
}

/** The modes that a player can begin alone. */
export function soloModeNames(puzzle: PuzzleName): string[] {
  return PUZZLES[puzzle].modes.filter(({ raceOf }) => !raceOf).map(({ name }) => name);
}

/** The mode that a new game's fields ask for. */
export function readMode(puzzle: PuzzleName, fields: Fields): AnyMode {
  const { modes, typedMode } = PUZZLES[puzzle];
  const name = readChoice(fields, "mode", soloModeNames(puzzle));
  return fields.has("board") && typedMode || findMode({ puzzle, mode: name ?? modes[0].name })!;
}

/** Only the very game that a leaderboard names is played for it. A daily puzzle's is whichever game its day has. */
export function leaderboardOf(setup: Setup): string | null {
  const mode = modeOf(setup);
  if (mode.dailyOf) return mode.rankings[0]?.leaderboard ?? null;
  const isNamed = ({ fields }: Ranking): boolean =>
    Object.entries(mode.parse(new Map(Object.entries(fields))))
      .every(([name, value]) => setup.params[name] === value);
  return mode.rankings.find(isNamed)?.leaderboard ?? null;
}

/** The fields of `POST /games` that make a game of this setup. */
export function formOf(setup: Setup): Record<string, string> {
  const usable = modeOf(setup).fields;
  const fields = Object.entries(fieldsOf(setup.params)).filter(([name]) =>
    name === "board" || usable.includes(name)
  );
  return { game: setup.puzzle, mode: setup.mode, ...Object.fromEntries(fields) };
}

export function clickOn(view: AnyView, cell: number): CellClick {
  return PUZZLES[view.puzzle].clickOn(view, cell);
}
