import { emptyBoard, emptyCells } from "../base/grid.ts";
import { isWithheld, type PuzzleView } from "../base/puzzle.ts";
import { msUsed } from "../base/time.ts";
import { reach, shortestRoute } from "./route.ts";
import type { Goal, Ruleset } from "./ruleset.ts";
import type { LinesState } from "./state.ts";

type Shown = Pick<LinesState, "turns" | "resigned" | "hint" | "event" | "move">;

/** What a player may see of Lines: the next three colours, but never the random state. */
export interface LinesView extends Omit<PuzzleView, keyof Shown>, Shown {
  readonly puzzle: "lines";
  readonly goal: Goal;
  readonly colors: number;
  readonly next: readonly number[];
  /** The cell on which each of `next` will land, if the rules show that. */
  readonly landing: readonly number[] | undefined;
  /** The empty cells that the selected ball cannot get to. */
  readonly unreachable: readonly number[];
  readonly hintRoute: readonly number[];
}

export function linesView({ goal }: Ruleset, state: LinesState, now: number): LinesView {
  const { status, score, turns, resigned, edition, selected, hint, event, move, countdown } = state;
  const { board, colors, next, landing } = state.position;
  const withheld = isWithheld(status);
  const reached = selected === null ? null : reach(board, selected);
  return {
    puzzle: "lines",
    goal,
    status,
    board: withheld ? emptyBoard(board.rows, board.cols) : board,
    next: withheld ? [] : next,
    landing: landing && (withheld ? [] : landing),
    score,
    turns,
    resigned,
    edition,
    clock: countdown
      ? {
        counts: "down",
        limitMs: countdown.limitMs,
        usedMs: msUsed(countdown, now),
        running: status === "playing",
      }
      : null,
    selected,
    hint,
    event,
    move,
    colors,
    unreachable: reached ? emptyCells(board).filter((cell) => !reached.has(cell)) : [],
    hintRoute: (hint && shortestRoute(board, hint.from, hint.to)) ?? [],
  };
}
