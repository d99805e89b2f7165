import type { JSX } from "hono/jsx/jsx-runtime";
import { isEqual } from "../../core/base/equal.ts";
import type { Scene } from "../../core/play/scene.ts";
import { cellValues, EffectsSlot, gridOf, Path } from "../board/board.tsx";
import { Cell, cellId, type CellValue } from "../board/cell.tsx";
import { OwnProgress } from "../challenges/timeline.tsx";
import { changedParts, type Part, part, partials } from "../parts/partials.tsx";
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
  Onlookers,
  ScreenField,
} from "./game.tsx";
import { figuresOf, FigureValue, isSurprisinglyUnranked } from "./hud.tsx";
import { Shell } from "./shell.tsx";

/** Sends only the parts of a game that a click has changed: see views/parts/partials.tsx. */

interface PatchProps extends GameProps {
  /** What the page shows now. */
  shown: Scene;
}

/** Beyond this share of its cells, a board is quicker to morph whole. */
const MOST_CELLS_PATCHED = 0.4;

export function GamePatch(props: PatchProps): JSX.Element {
  const ui = useUi(), before = { ...props, scene: props.shown, missed: undefined };
  if (props.result || !isEqual(outlineOf(ui, before), outlineOf(ui, props))) return <Game {...props} />;
  const cells = changedCells(ui, before, props);
  if (cells.length > Math.max(8, MOST_CELLS_PATCHED * props.scene.view.board.cells.length)) {
    return <Game {...props} />;
  }

  const message = gameMessage(ui, props), grid = gridOf(boardOf(props), ui);
  const parts = [
    ...cells.map((value) => part(cellId(grid, value.index), value, () => <Cell grid={grid} value={value} />)),
    ...changedParts(partsOf(ui, before), partsOf(ui, props)),
    part("notice", message, () => <GameNotice {...props} message={message} />),
  ];
  return (
    <>
      <Shell presenter={props.presenter} scene={props.scene} notice={message.notice} patch />
      {partials(parts)}
    </>
  );
}

/** The values that no part covers, such as those of the clock. If any has changed, the whole game is sent. */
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
  const effects = part(
    `board-slot-${slot}`,
    [step, view.move?.at],
    () => <EffectsSlot {...board} slot={slot} />,
  );
  return [
    part("seen", scene.revision, () => <ScreenField {...props} />),
    part("edition", view.edition, () => <EditionField scene={scene} />),
    part("board-path", view.move?.latest ? step : null, () => <Path {...board} />),
    // A finished animation is invisible, so its slot is not sent until the next move needs it.
    ...view.move ? [effects] : [],
    part("onlookers", presenter.onlookers?.(scene), () => <Onlookers presenter={presenter} scene={scene} />),
    part("aside", presenter.aside?.(scene), () => <Aside presenter={presenter} scene={scene} />),
    part("timeline-own", scene.timeline && scene.progress, () => <OwnProgress scene={scene} />),
    part("controls", buttons, () => <Controls buttons={buttons} controls={scene.controls} />),
    ...figuresOf(t, { presenter, scene, live: true })
      .map((figure) => part(figure.name, figure.value, () => <FigureValue figure={figure} />)),
  ];
}

/** A board has hundreds of cells, so they are compared field by field, which is quicker than `changedParts`. */
function changedCells(
  ui: Ui,
  { scene: { view: was } }: GameProps,
  { scene: { view }, presenter }: GameProps,
): CellValue[] {
  const decorated = presenter.decorations(was, ui), decorations = presenter.decorations(view, ui);
  const old = cellValues(was, decorated), fresh = cellValues(view, decorations);
  const marked = new Set([was.selected, view.selected, ...decorated.keys(), ...decorations.keys()]);
  const changed: CellValue[] = [];
  // Half of all clicks leave the board as it is. Then only a selected or a decorated cell can differ.
  const isSameBoard = was.board === view.board && was.edition === view.edition;
  for (let index = 0; index < view.board.cells.length; index++) {
    if ((!isSameBoard || marked.has(index)) && !isSameCell(old(index), fresh(index))) {
      changed.push(fresh(index));
    }
  }
  return changed;
}

function isSameCell(a: CellValue, b: CellValue): boolean {
  return a.kind === b.kind && a.target === b.target && a.expected === b.expected &&
    a.selected === b.selected &&
    isEqual(a.decoration, b.decoration);
}
