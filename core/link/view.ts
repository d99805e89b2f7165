import { emptyBoard } from "../base/grid.ts";
import { type CellClick, isWithheld, type PuzzleView } from "../base/puzzle.ts";
import { msUsed } from "../base/time.ts";
import type { ModeView } from "./mode_view.ts";
import { pairPoints, timeBonus, totalScore } from "./score.ts";
import type { LinkState } from "./state.ts";
import { countTiles, isTile } from "./stones.ts";
import type { ShownTerms, Terms } from "./terms.ts";
import { type Twist, visibleBoard } from "./twists/twist.ts";

type Shown = Pick<LinkState, "level" | "shift" | "tileEdition" | "stuck" | "hint" | "event" | "move">;

/**
 * What a player may see of Link: never the plan, the random state or a kind that a twist hides, and no tiles before
 * Start or in a pause.
 */
export interface LinkView extends Omit<PuzzleView, keyof Shown | "battle">, Shown, ShownTerms, ModeView {
  readonly puzzle: "link";
  readonly tiles: ArrayLike<number>;
  readonly twist?: Twist;
  readonly pairsLeft: number;
  /** Null where there is no limit. */
  readonly hintsLeft: number | null;
  /** How this board's score came about. */
  readonly points: { readonly pairs: number; readonly bonus: number; readonly spent: number };
}

export function linkView(terms: Terms, state: LinkState, now: number): LinkView {
  const { mode, costs, maxHints, stopwatch } = terms;
  const { status, board, countdown, level, shift, tileEdition, event, move, twist } = state;
  const withheld = isWithheld(status);
  return {
    puzzle: "link",
    status,
    mode,
    costs,
    level,
    shift,
    tileEdition,
    edition: state.edition,
    event,
    move,
    board: withheld ? emptyBoard(board.rows, board.cols) : visibleBoard(state),
    twist: twist && withheld ? { ...twist, held: new Uint8Array() } : twist,
    tiles: withheld ? [] : state.tiles,
    selected: withheld ? null : state.selected,
    hint: withheld ? null : state.hint,
    hintsLeft: maxHints === undefined ? null : maxHints - state.hints,
    stuck: status === "playing" && state.stuck,
    score: totalScore(terms, state),
    pairsLeft: countTiles(board) / 2,
    clock: countdown && {
      counts: stopwatch ? "up" : "down",
      limitMs: countdown.limitMs,
      usedMs: msUsed(countdown, now),
      running: status === "playing",
    },
    points: { pairs: pairPoints(state), bonus: timeBonus(terms, state), spent: state.spent },
    ...terms.view?.(state, now),
  };
}

/**
 * A click names a tile's id and its edition. A cell without a tile gets edition 0, which never exists, and
 * is ignored.
 */
export function clickOn({ board, tiles, tileEdition }: LinkView, cell: number): CellClick {
  const onTile = isTile(board.cells[cell] ?? 0);
  return { type: "cell", target: onTile ? tiles[cell] : cell, expected: onTile ? tileEdition : 0 };
}
