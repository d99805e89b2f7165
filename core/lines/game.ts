import { EMPTY } from "../base/grid.ts";
import {
  type Action,
  type CellClick,
  type Control,
  type Effect,
  expire,
  type Job,
  moved,
  type Standing,
  still,
  withClockStopped,
  withoutTraces,
} from "../base/puzzle.ts";
import { cellList } from "../base/schemas.ts";
import { deadlineOf, started } from "../base/time.ts";
import { visiblePart } from "./position.ts";
import type { Ruleset } from "./ruleset.ts";
import type { LinesState } from "./state.ts";
import { isSurprise, surprisesAfter } from "./surprises.ts";
import { playTurn } from "./turn.ts";

export function act(ruleset: Ruleset, before: LinesState, action: Action, now: number): Effect<LinesState> {
  // A post that is sent again would select the ball that it has just moved, so that click is ignored.
  if (action.type === "cell" && action.maybeResent && before.move?.route.at(-1) === action.target) {
    return still(before);
  }
  const state = withoutTraces(before, now);
  if (state.status === "over") return still(state);
  if (action.type === "resign") return still({ ...expire(state, now), resigned: true });
  if (state.status === "ready") return still(action.type === "start" ? playing(state, now) : state);
  if (action.type === "cell") return clickCell(ruleset, state, action, now);
  return still(
    action.type === "hint" ? hinted(state, action.found as LinesState["hint"] | undefined) : state,
  );
}

export function reopen(logged: LinesState, at: number): LinesState {
  const status = logged.countdown ? "ready" : "playing";
  return { ...withClockStopped(logged, at), status, assisted: false, event: null, move: null };
}

/** Undo or redo. The random state is restored too, so playing the same move again brings the same new balls. */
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

export function hintJob({ hintTask }: Ruleset, { status, hint, position }: LinesState): Job | null {
  return status === "playing" && !hint ? { task: hintTask, input: visiblePart(position) } : null;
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

export function cellOf({ position }: LinesState, { target }: CellClick): number | null {
  return target < position.board.cells.length ? target : null;
}

function playing(state: LinesState, now: number): LinesState {
  return { ...state, status: "playing", ...state.countdown && { countdown: started(state.countdown, now) } };
}

function clickCell(ruleset: Ruleset, state: LinesState, click: CellClick, now: number): Effect<LinesState> {
  const { position, selected, move } = state;
  const { target, expected, edition = state.edition } = click;
  if (cellOf(state, click) === null) return still(state);
  const color = position.board.cells[target];

  // A player may click before the last replies arrive. Such a click applies to the board as it is now,
  // unless a new ball that the player has not seen yet has changed its cell.
  const unseen = state.edition - edition;
  if (unseen <= 0 && color !== expected) return still(state);
  if (isSurprise(state.surprises, target, unseen) && (color !== EMPTY || expected !== EMPTY)) {
    return { ...still(state), missed: "landed" };
  }

  if (target === selected) return still({ ...state, selected: null });
  if (color !== EMPTY) return still({ ...state, selected: target, event: "selected" });
  if (selected !== null) return moveBall(ruleset, state, selected, target, now);
  // An empty cell with no ball selected is an error, except as the second click of a double click on a move's target.
  // On a slow network `move` has been cleared by then, so any such click from an out-of-date page is let pass.
  const doubleClicked = move ? move.route.at(-1) === target : unseen > 0;
  return still(doubleClicked ? state : { ...state, event: "noBall" });
}

function moveBall(
  ruleset: Ruleset,
  state: LinesState,
  from: number,
  to: number,
  now: number,
): Effect<LinesState> {
  const { cells } = state.position.board;
  const turn = playTurn(ruleset, state.position, from, to);
  if (!turn) return still({ ...state, event: "unreachable" });
  const { route, phases } = turn;
  return moved({
    ...turn.over ? withClockStopped(state, now) : state,
    status: turn.over ? "over" : "playing",
    position: turn.position,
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

function hinted(state: LinesState, found?: LinesState["hint"]): LinesState {
  const hint = state.hint ?? found;
  return hint ? { ...state, hint, assisted: true, selected: null, event: "hinted" } : state;
}
