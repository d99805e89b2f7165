import { EMPTY } from "../base/grid.ts";
import {
  type Action,
  type CellClick,
  type Control,
  type Effect,
  type Job,
  moved,
  type Standing,
  still,
  withoutTraces,
} from "../base/puzzle.ts";
import { cellList } from "../base/schemas.ts";
import { deadlineOf, started, stopped } from "../base/time.ts";
import type { Advice } from "./advisor/advise.ts";
import type { LinesState } from "./state.ts";
import { isSurprise, surprisesAfter } from "./surprises.ts";
import type { HintQuestion } from "./tasks.ts";
import { playTurn } from "./turn.ts";

export function act(before: LinesState, action: Action, now: number): Effect<LinesState> {
  if (action.type === "cell" && action.maybeResent && before.move?.route.at(-1) === action.target) {
    return still(before);
  }
  const state = withoutTraces(before, now);
  if (state.status === "over") return still(state);
  if (action.type === "resign") return still({ ...expire(state, now), resigned: true });
  if (state.status === "ready") return still(action.type === "start" ? running(state, now) : state);
  if (action.type === "cell") return clickCell(state, action, now);
  return still(action.type === "hint" ? hinted(state, action.found as Advice | null | undefined) : state);
}

export function expire(state: LinesState, at: number): LinesState {
  return { ...standingStill(state, at), status: "over", selected: null, hint: null, event: null, move: null };
}

export function reopen(logged: LinesState, at: number): LinesState {
  const status = logged.countdown ? "ready" : "playing";
  return { ...standingStill(logged, at), status, assisted: false, event: null, move: null };
}

/** The random state comes back too, so the same move brings the same balls. */
export function restore(current: LinesState, logged: LinesState, control: Control): LinesState {
  return {
    ...logged,
    assisted: true,
    edition: current.edition + 1,
    surprises: new Uint8Array(),
    event: control === "redo" ? "redone" : "undone",
    move: null,
  };
}

export function hintJob({ status, hint, table: { board, next, landing } }: LinesState): Job | null {
  return status === "playing" && !hint
    ? { task: "hint", input: { board, next, landing } satisfies HintQuestion }
    : null;
}

export function standing({ status, score, turns, assisted, event, countdown }: LinesState): Standing {
  const finished = status === "over";
  return {
    status,
    finished,
    score,
    progress: score,
    facts: { turns },
    counts: finished,
    assisted,
    badges: {},
    deadline: countdown ? deadlineOf(countdown) : null,
    event,
  };
}

export function cellOf({ table }: LinesState, { target }: CellClick): number | null {
  return target < table.board.cells.length ? target : null;
}

function running(state: LinesState, now: number): LinesState {
  return { ...state, status: "playing", ...state.countdown && { countdown: started(state.countdown, now) } };
}

function standingStill(state: LinesState, now: number): LinesState {
  return state.countdown ? { ...state, countdown: stopped(state.countdown, now) } : state;
}

function clickCell(state: LinesState, click: CellClick, now: number): Effect<LinesState> {
  const { table, selected, move } = state;
  const { target, seenAs, edition = state.edition } = click;
  if (cellOf(state, click) === null) return still(state);
  const color = table.board.cells[target];

  // A click from an older page counts as in a local game, unless a landing ball has changed its cell.
  const unseen = state.edition - edition;
  if (unseen <= 0 && color !== seenAs) return still(state);
  if (isSurprise(state.surprises, target, unseen) && (color !== EMPTY || seenAs !== EMPTY)) {
    return { ...still(state), missed: "landed" };
  }

  if (target === selected) return still({ ...state, selected: null });
  if (color !== EMPTY) return still({ ...state, selected: target, event: "selected" });
  if (selected !== null) return walk(state, selected, target, now);
  // The second half of a double click. On a slow network it comes after the move is forgotten, from the older page.
  const doubleClicked = move ? move.route.at(-1) === target : unseen > 0;
  return still(doubleClicked ? state : { ...state, event: "noBall" });
}

function walk(state: LinesState, from: number, to: number, now: number): Effect<LinesState> {
  const { cells } = state.table.board;
  const turn = playTurn(state.table, from, to);
  if (!turn) return still({ ...state, event: "unreachable" });
  const { route, phases } = turn;
  return moved({
    ...turn.over ? standingStill(state, now) : state,
    status: turn.over ? "over" : "playing",
    table: turn.table,
    score: state.score + turn.points,
    turns: state.turns + 1,
    edition: state.edition + 1,
    surprises: surprisesAfter(state.surprises, route, phases),
    selected: null,
    hint: null,
    event: "moved",
    move: { at: now, latest: true, color: cells[from], route: cellList(route), phases },
  });
}

function hinted(state: LinesState, found?: Advice | null): LinesState {
  const hint = state.hint ?? found;
  return hint ? { ...state, hint, assisted: true, selected: null, event: "hinted" } : state;
}
