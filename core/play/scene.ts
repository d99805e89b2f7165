import { fieldsOf, type Params } from "../base/mode.ts";
import type { ClockView, Control, Facts } from "../base/puzzle.ts";
import { type AnyView, type PuzzleName, rulesOf, type Setup } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { isPractice } from "./practice_games.ts";
import { isOverdue, secretUntil } from "./days.ts";
import { nextAlarm } from "./transition.ts";

/** A setup as anyone may see it: without its seed or its typed position. */
export interface PublicSetup {
  readonly puzzle: PuzzleName;
  readonly mode: string;
  readonly options: Readonly<Record<string, string>>;
}

/** All that the views get of a game, in one shape for play, pause and replay. It holds no secret. */
export interface Scene<View = AnyView> extends PublicSetup {
  readonly view: View;
  readonly now: number;
  readonly revision: number;
  readonly step: number;
  readonly finished: boolean;
  readonly facts: Facts;
  /** The pairs removed in Link, and the score in Lines. */
  readonly progress: number;
  /** Whether its score can be a personal best. */
  readonly counts: boolean;
  /** See `Standing`. */
  readonly clearedScore: number | undefined;
  readonly controls: readonly Control[];
  /** The puzzle's clock, or that of the game's schedule. */
  readonly clock: ClockView | null;
  /** When the game next changes with no click. */
  readonly alarm: number | null;
  readonly ranked: boolean;
  /** Its result was too fast for a person, and waits for the owner. */
  readonly held: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The day of a daily puzzle; otherwise 0. */
  readonly day: number;
  readonly firstTry: boolean;
  /** A daily puzzle whose day has ended. */
  readonly overdue: boolean;
  /** Its deal is a daily puzzle that others have yet to play. */
  readonly secretDeal: boolean;
  /** Whether a hint or an undo was used. */
  readonly aided: boolean;
  readonly practice: boolean;
  readonly best: number;
  readonly toBeat: number | null;
  readonly first: boolean;
  readonly match: GameRecord["match"];
  readonly schedule: GameRecord["schedule"];
  readonly challenge: string | undefined;
  readonly timeline: GameRecord["timeline"];
}

export function sceneOf(game: GameRecord, now: number): Scene {
  const { state, revision, step, finished, day, best, toBeat, first, match, schedule, challenge } = game;
  const rules = rulesOf(game), view = rules.view(state, now);
  const leadsBack = (control: Control): boolean =>
    rules.controls.includes(control) && rules.stepFor(state, control, game) !== null;
  const standing = rules.standing(state), { facts, progress, counts, clearedScore, assisted } = standing;
  const { puzzle, mode, options } = publicSetupOf(game);
  const overdue = isOverdue(game, finished ? game.touched : now);
  return {
    puzzle,
    mode,
    options,
    view,
    facts,
    progress,
    counts,
    clearedScore,
    controls: rules.controls,
    clock: clockOf(game, view, finished ? game.touched : now),
    alarm: view.changesAt === undefined
      ? nextAlarm(game, standing)
      : Math.min(view.changesAt, nextAlarm(game, standing) ?? Infinity),
    ranked: game.entered || game.leaderboard !== null && !finished && !overdue,
    held: game.held ?? false,
    canUndo: leadsBack("undo"),
    canRedo: leadsBack("redo"),
    firstTry: game.firstTry ?? false,
    aided: assisted || game.aids !== undefined,
    practice: isPractice(game),
    now,
    revision,
    step,
    finished,
    day,
    overdue,
    secretDeal: now < secretUntil(game),
    best,
    toBeat,
    first,
    match,
    schedule,
    challenge,
    timeline: game.timeline,
  };
}

/** A cache. A game keeps the same `params` object from click to click, so its options are worked out once. */
const optionsByParams = new WeakMap<Params, PublicSetup["options"]>();

export function publicSetupOf({ puzzle, mode, params }: Setup): PublicSetup {
  const options = optionsByParams.get(params) ??
    fieldsOf({ ...params, seed: null, board: Boolean(params.board) });
  optionsByParams.set(params, options);
  return { puzzle, mode, options };
}

function clockOf({ schedule }: GameRecord, { clock, status }: AnyView, now: number): ClockView | null {
  if (!schedule || clock && now < schedule.shownFrom) return clock;
  const { startsAt, endsAt } = schedule;
  const limitMs = endsAt - startsAt, usedMs = Math.max(0, Math.min(now - startsAt, limitMs));
  return { counts: "down", limitMs, usedMs, running: status === "playing" };
}
