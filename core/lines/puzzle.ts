import type { Puzzle } from "../base/mode.ts";
import { fieldsOfFormat1 } from "./format1.ts";
import { classic, daily } from "./modes/classic.ts";
import { lines98 } from "./modes/lines98.ts";
import { race, race98 } from "./modes/race.ts";
import { blocks, squares } from "./modes/shapes.ts";
import { sprint, sprint98 } from "./modes/sprint.ts";
import { type LinesState, reviveLines } from "./state.ts";
import { TASKS } from "./tasks.ts";
import type { LinesView } from "./view.ts";

export const lines: Puzzle<LinesState, LinesView> = {
  modes: [classic, lines98, daily, race, race98, sprint, sprint98, squares, blocks],
  tasks: TASKS,
  canBeWon: false,
  speedLimit: { msPerMove: 400, inARow: 40, movesOf: ({ facts }) => facts.turns },
  practice: "...2.../......./.1111../......./.3..22./.3...../.....1.",
  revive: reviveLines,
  fieldsOfFormat1,
  clickOn: ({ board }, cell) => ({ type: "cell", target: cell, expected: board.cells[cell] }),
};
