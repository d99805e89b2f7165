import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { cellValues, EffectsSlot, gridOf, Path } from "../board/board.tsx";
import { Cell, cellId, type CellValue } from "../board/cell.tsx";
import { OwnProgress } from "../challenges/timeline.tsx";
import { type Ui, useUi } from "../ui.ts";
import { Controls } from "./controls.tsx";
import {
  Aside,
  boardOf,
  EditionField,
  Game,
  gameMessage,
  GameNotice,
  type GameProps,
  ScreenField,
} from "./game.tsx";
import { figuresOf, FigureValue, isSurprisinglyUnranked } from "./hud.tsx";
import { Shell } from "./shell.tsx";

/**
 * Sends only what a click has changed. Each part of the game is described by a plain value, before and after.
 * Those that differ go out as `<hx-partial>`s, which htmx morphs into the elements that they name.
 */

interface PatchProps extends GameProps {
  /** What the page shows now. */
  shown: Scene;
}

/** An element of the page: its id, all that its markup depends on, and that markup. */
type Part = readonly [id: string, value: unknown, render: () => JSX.Element];

/** Beyond this share of its cells, a board is quicker to morph whole. */
const MOST_CELLS_PATCHED = 0.4;

export function GamePatch(props: PatchProps): JSX.Element {
  const ui = useUi(), before = { ...props, scene: props.shown, missed: undefined };
  if (props.result || !isSame(outlineOf(ui, before), outlineOf(ui, props))) return <Game {...props} />;
  const cells = changedCells(ui, before, props);
  if (cells.length > Math.max(8, MOST_CELLS_PATCHED * props.scene.view.board.cells.length)) {
    return <Game {...props} />;
  }

  const message = gameMessage(ui, props), grid = gridOf(boardOf(props), ui);
  const oldParts = partsOf(ui, before);
  const parts = partsOf(ui, props).filter(([id, value]) =>
    !oldParts.some(([oldId, old]) => oldId === id && isSame(value, old))
  );
  return (
    <>
      <Shell presenter={props.presenter} scene={props.scene} notice={message.notice} patch />
      {cells.map((value) => partial(cellId(grid, value.index), <Cell grid={grid} value={value} />))}
      {parts.map(([id, , render]) => partial(id, render()))}
      {partial("notice", <GameNotice {...props} message={message} />)}
    </>
  );
}

function partial(id: string, element: JSX.Element): JSX.Element {
  return <hx-partial hx-target={`#${id}`}>{element}</hx-partial>;
}

/** What no part covers. The clock and the alarm run on by themselves for as long as these stay the same. */
function outlineOf({ t }: Ui, { presenter, scene }: GameProps): unknown {
  const hud = { presenter, scene, live: true };
  const figures = figuresOf(t, hud).map(({ name }) => name);
  const { view: { status }, alarm, clock } = scene;
  return [
    status,
    status !== "playing" && scene.revision,
    alarm,
    clock?.limitMs,
    figures,
    isSurprisinglyUnranked(hud),
  ];
}

function partsOf({ t }: Ui, props: GameProps): Part[] {
  const { presenter, scene } = props, { view, step } = scene;
  const board = boardOf(props), buttons = presenter.buttons(t, scene), slot = step % 2;
  const effects: Part = [
    `board-slot-${slot}`,
    [step, view.move?.at],
    () => <EffectsSlot {...board} slot={slot} />,
  ];
  return [
    ["seen", scene.revision, () => <ScreenField {...props} />],
    ["edition", view.edition, () => <EditionField scene={scene} />],
    ["board-path", view.move?.latest ? step : null, () => <Path {...board} />],
    // A move that has been played out is invisible, and can stay until its slot is next used.
    ...view.move ? [effects] : [],
    ["aside", presenter.aside?.(scene), () => <Aside presenter={presenter} scene={scene} />],
    ["timeline-own", scene.timeline && scene.progress, () => <OwnProgress scene={scene} />],
    ["controls", buttons, () => <Controls buttons={buttons} />],
    ...figuresOf(t, { presenter, scene, live: true })
      .map((figure): Part => [figure.name, figure.value, () => <FigureValue figure={figure} />]),
  ];
}

function changedCells(ui: Ui, before: GameProps, after: GameProps): CellValue[] {
  const old = cellValues(boardOf(before), ui), fresh = cellValues(boardOf(after), ui);
  const changed: CellValue[] = [], { length } = after.scene.view.board.cells;
  for (let index = 0; index < length; index++) {
    if (!isSameCell(old(index), fresh(index))) changed.push(fresh(index));
  }
  return changed;
}

function isSameCell(a: CellValue, b: CellValue): boolean {
  return a.kind === b.kind && a.target === b.target && a.expected === b.expected &&
    a.selected === b.selected &&
    isSame(a.decoration, b.decoration);
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || typeof a === "object" && JSON.stringify(a) === JSON.stringify(b);
}
