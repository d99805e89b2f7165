import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { hasEnded, isWithheld } from "../../core/base/puzzle.ts";
import { type AnyView, PUZZLES } from "../../core/puzzles.ts";
import type { Presenter } from "../game/presenter.ts";
import { type Ui, useUi } from "../ui.ts";
import type { CellValue, Decoration, Grid } from "./cell.tsx";
import { Row } from "./row.tsx";
import { cssVariables, pathText } from "./style.ts";

export interface BoardProps {
  presenter: Presenter;
  view: AnyView;
  /** Its id, which must differ between the boards of one page. */
  name: string;
  /** Counts the moves. */
  step: number;
  playable?: boolean;
  /** Takes the place of the pieces while they are withheld. */
  cover?: Child;
}

/** Describes a board's cells, each when it is asked for. */
export function cellValues(
  view: AnyView,
  decorations: ReadonlyMap<number, Decoration>,
): (index: number) => CellValue {
  const { clickOn } = PUZZLES[view.puzzle];
  const { board: { cells }, selected } = view;
  return (index) => {
    const { target, expected } = clickOn(view, index), decoration = decorations.get(index);
    return { index, kind: cells[index], target, expected, selected: index === selected, decoration };
  };
}

export function gridOf({ presenter, view, name, playable = false }: BoardProps, ui: Ui): Grid {
  const { picksEmptyCells } = presenter, pieces = presenter.pieces(ui, view);
  return { name, cols: view.board.cols, playable, picksEmptyCells, pieces, t: ui.t };
}

/** The board of any puzzle: in a game, a replay or the help. */
export function Board(props: BoardProps): JSX.Element {
  const { view, cover } = props;
  const { rows, cols } = view.board;
  return (
    <div class={`frame ${view.puzzle}`} style={cssVariables({ rows, cols })} translate="no">
      {isWithheld(view.status) ? cover : <Table {...props} />}
      <EffectsSlot {...props} slot={0} />
      <EffectsSlot {...props} slot={1} />
      <Path {...props} />
    </div>
  );
}

/** A real table, so that a text browser shows rows and a screen reader knows each cell's place. */
function Table(props: BoardProps): JSX.Element {
  const { presenter, view, name, playable } = props;
  const ui = useUi(), grid = gridOf(props, ui), valueOf = cellValues(view, presenter.decorations(view, ui));
  const { rows, cols } = view.board;
  return (
    <table
      id={name}
      class="board"
      role="grid"
      aria-label={ui.t.board.label}
      data-expects={playable ? presenter.secondTap : undefined}
      data-tap={playable ? `${view.puzzle}-tap` : undefined}
      inert={playable && hasEnded(view.status)}
    >
      <tbody>
        {Array.from(
          { length: rows },
          (_, row) => (
            <Row
              grid={grid}
              values={Array.from({ length: cols }, (_, col) => valueOf(row * cols + col))}
            />
          ),
        )}
      </tbody>
    </table>
  );
}

/**
 * Holds a move's animation. Moves alternate between two slots, so that one can finish while the next begins. A slot
 * that is sent empty leaves the page's content alone, and a new id restarts the animation.
 */
export function EffectsSlot(
  { presenter, view, name, step, slot }: BoardProps & { slot: number },
): JSX.Element {
  const move = step % 2 === slot && view.move;
  return (
    <div id={`${name}-slot-${slot}`} aria-hidden="true" hx-morph-skip-children={move ? undefined : ""}>
      {move && (
        <div id={`${name}-move-${step}-${move.at % 1e5}`} class="effects">
          <presenter.Effects view={view} />
        </div>
      )}
    </div>
  );
}

/** For programs: the way that the last click's move took. */
export function Path({ presenter, view, name }: BoardProps): JSX.Element {
  const path = view.move?.latest && presenter.path(view);
  return <i id={`${name}-path`} data-path={path ? pathText(path) : undefined} hidden></i>;
}
