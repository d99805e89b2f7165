import { emptyBoard, filledCells } from "../base/grid.ts";
import { type CellClick, isWithheld, type PuzzleView } from "../base/puzzle.ts";
import { msLeft } from "../base/time.ts";
import { PAIR_POINTS, timeBonus, totalScore } from "./score.ts";
import type { LinkState } from "./state.ts";
import type { ShownTerms, Terms } from "./terms.ts";

type Shown = Pick<LinkState, "level" | "shift" | "layout" | "stuck" | "hint" | "event" | "move">;

/** What a player may see of Link: never the plan or the random state, and no tiles while the clock waits. */
export interface LinkView extends Omit<PuzzleView, keyof Shown>, Shown, ShownTerms {
  readonly puzzle: "link";
  readonly tiles: ArrayLike<number>;
  readonly pairsLeft: number;
  /** Null where there is no limit. */
  readonly hintsLeft: number | null;
  /** How this board's score came about. */
  readonly points: { readonly pairs: number; readonly bonus: number; readonly spent: number };
}

export function linkView({ mode, costs, maxHints }: Terms, state: LinkState, now: number): LinkView {
  const { status, board, countdown, level, shift, layout, event, move } = state;
  const withheld = isWithheld(status);
  return {
    puzzle: "link",
    status,
    mode,
    costs,
    level,
    shift,
    layout,
    edition: state.layouts,
    event,
    move,
    board: withheld ? emptyBoard(board.rows, board.cols) : board,
    tiles: withheld ? [] : state.tiles,
    selected: withheld ? null : state.selected,
    hint: withheld ? null : state.hint,
    hintsLeft: maxHints === undefined ? null : maxHints - state.hints,
    stuck: status === "playing" && state.stuck,
    score: totalScore(state),
    pairsLeft: filledCells(board).length / 2,
    clock: countdown && {
      counts: "down",
      limitMs: countdown.limitMs,
      usedMs: countdown.limitMs - msLeft(countdown, now),
      running: status === "playing",
    },
    points: { pairs: state.pairs * PAIR_POINTS, bonus: timeBonus(state), spent: state.spent },
  };
}

/** A click names a tile and its layout. No layout is numbered 0, so a click on an empty cell means nothing. */
export function clickOn({ board, tiles, layout }: LinkView, cell: number): CellClick {
  const kind = board.cells[cell];
  return { type: "cell", target: kind ? tiles[cell] : 0, seenAs: kind ? layout : 0 };
}
