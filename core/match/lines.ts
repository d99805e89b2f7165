import { type Board, cellsWhere, EMPTY, filledCells } from "../base/grid.ts";
import type { Random } from "../base/random.ts";
import { type Window, windowsOf } from "../lines/advisor/windows.ts";
import { reach } from "../lines/route.ts";
import type { LinesView } from "../lines/view.ts";
import type { Pace } from "./paces.ts";
import type { Racing } from "./racing.ts";

type Move = readonly [from: number, to: number];

/** How often a computer overlooks every line that it could build. */
const CARELESSNESS = { slow: 0.4, even: 0.1, fast: 0 };
/** Level 0 overlooks them half of the time, and each level after it a twentieth less. */
const LEVEL_CARELESSNESS = { first: 0.5, step: 0.05 };
const PLANS_TRIED = 12;

export const linesRacing: Racing<LinesView> = {
  goal: () => null,
  miniature: (color) => color,
  playNow: { mode: "98", seconds: "120" },
  moveMs: { slowest: 9000, slow: 7000, even: 3600, fast: 2000 },
  chooseMove: ({ board }, pace, random) =>
    random.fraction() >= carelessnessOf(pace) && buildingMove(board, random) || anyMove(board, random),
};

function carelessnessOf(pace: Pace): number {
  return typeof pace === "number"
    ? LEVEL_CARELESSNESS.first - pace * LEVEL_CARELESSNESS.step
    : CARELESSNESS[pace];
}

/** Adds a ball to the window that is nearest to being a line. */
function buildingMove(board: Board, random: Random): Move | null {
  const plans = random.shuffled(windowsOf(board.rows)).map((window) => planFor(board, window));
  for (const { window, color } of plans.sort((a, b) => b.worth - a.worth).slice(0, PLANS_TRIED)) {
    for (const from of random.shuffled(cellsWhere(board, (held) => held === color))) {
      if (color === EMPTY || window.includes(from)) continue;
      const reached = reach(board, from), to = window.find((cell) => reached.has(cell));
      if (to !== undefined) return [from, to];
    }
  }
  return null;
}

/** A window's commonest colour. Each of its balls counts for the window, and each other ball twice against. */
function planFor({ cells }: Board, window: Window): { window: Window; color: number; worth: number } {
  const balls = window.map((cell) => cells[cell]).filter((color) => color !== EMPTY);
  const counts = balls.map((color) => balls.filter((other) => other === color).length);
  const most = Math.max(0, ...counts);
  return { window, color: balls[counts.indexOf(most)] ?? EMPTY, worth: most - 2 * (balls.length - most) };
}

function anyMove(board: Board, random: Random): Move | null {
  for (const from of random.shuffled(filledCells(board))) {
    const reached = [...reach(board, from).keys()];
    if (reached.length > 0) return [from, random.pick(reached)];
  }
  return null;
}
