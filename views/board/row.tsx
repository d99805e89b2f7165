import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import { RecentMap } from "../../core/base/recent.ts";
import type { Catalogue } from "../messages/en.ts";
import { Cell, type CellValue, type Grid } from "./cell.tsx";

interface RowProps {
  grid: Grid;
  values: readonly CellValue[];
}

const EMPTY_ROWS_KEPT = 500;

/** A cache of markup, by language. Every won board of Link is empty, and rendering it was a fifth of a winning click. */
const emptyRows = new Map<Catalogue, RecentMap<string, string>>();

export function Row({ grid, values }: RowProps): JSX.Element {
  const cells = (): JSX.Element[] =>
    values.map((value) => (
      <td>
        <Cell grid={grid} value={value} />
      </td>
    ));
  if (!values.every(isBlank)) return <tr>{cells()}</tr>;

  const { t, name, cols, playable, picksEmptyCells } = grid;
  if (!emptyRows.has(t)) emptyRows.set(t, new RecentMap(EMPTY_ROWS_KEPT));
  const rows = emptyRows.get(t)!, key = [name, cols, playable, picksEmptyCells, values[0].index].join();
  if (!rows.has(key)) rows.set(key, cells().join(""));
  return <tr>{raw(rows.get(key))}</tr>;
}

/** Whether the cell's markup follows from its place in the grid alone. */
function isBlank({ index, kind, target, expected, selected, decoration }: CellValue): boolean {
  return kind === 0 && target === index && expected === 0 && !selected && !decoration;
}
