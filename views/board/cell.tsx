import type { JSX } from "hono/jsx/jsx-runtime";
import type { Catalogue } from "../messages/en.ts";
import type { PieceWords } from "../messages/helpers.ts";

/** What sets one cell apart from a plain piece or a plain gap. */
export interface Decoration {
  readonly hint?: "pair" | "from" | "to";
  readonly class?: string;
  /** The numbers that its animation needs. */
  readonly style?: string;
  /** It is filled, but not by a piece. */
  readonly stone?: boolean;
  /** Its piece cannot be picked just now. */
  readonly disabled?: boolean;
  /** What holds its piece. The cell has a `data-` attribute of this name, and if it is `hidden`, no kind. */
  readonly held?: "ice" | "locked" | "hidden";
  /** Follows its label in a text browser. */
  readonly sign?: string;
  /** The kind that is previewed on it. */
  readonly landing?: number;
  /** In place of its piece's words. */
  readonly words?: PieceWords;
}

/** All that a cell's markup is made of. */
export interface CellValue {
  readonly index: number;
  readonly kind: number;
  /** The two numbers of a click on it. */
  readonly target: number;
  readonly expected: number;
  readonly selected: boolean;
  readonly decoration: Decoration | undefined;
}

/** What the cells of one board share. */
export interface Grid {
  /** The board's id. */
  readonly name: string;
  readonly cols: number;
  /** Whether the cells submit the form around them. */
  readonly playable: boolean;
  readonly picksEmptyCells: boolean;
  readonly pieces: readonly PieceWords[];
  readonly t: Catalogue;
}

export function cellId({ name }: Pick<Grid, "name">, index: number): string {
  return `${name}-${index}`;
}

export function Cell({ grid, value }: { grid: Grid; value: CellValue }): JSX.Element {
  const { t, playable } = grid;
  const { index, kind, target, expected, selected, decoration = {} } = value, { held } = decoration;
  const { spoken, label } = decoration.words ?? (kind ? grid.pieces[kind - 1] : t.board.empty);
  const canBePicked = kind ? !decoration.stone && !decoration.disabled : grid.picksEmptyCells;
  // A text browser cannot show the outline of a selected or hinted cell, so it gets a character.
  const sign = selected ? "*" : decoration.hint ? "!" : decoration.sign;
  return (
    // deno-lint-ignore jsx-button-has-type -- submit is the default, and a board has hundreds
    <button
      id={cellId(grid, index)}
      name={playable ? "cell" : undefined}
      data-cell={index}
      value={playable ? `${target}.${expected}` : undefined}
      disabled={!playable}
      data-kind={kind && !decoration.stone && held !== "hidden" ? kind : undefined}
      data-ice={held === "ice" ? "" : undefined}
      data-locked={held === "locked" ? "" : undefined}
      data-hidden={held === "hidden" ? "" : undefined}
      data-stone={decoration.stone ? "" : undefined}
      data-landing={decoration.landing}
      data-hint={decoration.hint}
      class={decoration.class}
      style={decoration.style}
      aria-disabled={playable && !canBePicked ? "true" : undefined}
      aria-pressed={selected ? "true" : undefined}
      aria-label={spoken + t.punctuation.comma + placeOf(t, grid.cols, index)}
    >
      {label}
      {sign && <span class="unseen">{sign}</span>}
    </button>
  );
}

export function placeOf(t: Catalogue, cols: number, cell: number): string {
  return t.board.place(Math.floor(cell / cols) + 1, cell % cols + 1);
}
