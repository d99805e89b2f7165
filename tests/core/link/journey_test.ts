import assert from "node:assert/strict";
import { without } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { dealShape } from "../../../core/link/deal.ts";
import { findHint } from "../../../core/link/hint.ts";
import { shapeOf } from "../../../core/link/journey/drawing.ts";
import {
  CHAPTERS,
  LAST_STAGE,
  stageOf,
  STAGES,
  STAGES_PER_CHAPTER,
} from "../../../core/link/journey/stages.ts";
import { planAfter } from "../../../core/link/plan.ts";
import { SHIFTS, slide } from "../../../core/link/shift.ts";
import { isCleared, isTile, STONE, tileCells } from "../../../core/link/stones.ts";
import { CATALOGUES } from "../../../views/ui.ts";
import { PACES, simulate, starRates } from "../../bench/journey.ts";
import { isRemovable, planWins } from "../../support/link_oracle.ts";

const chapters = CHAPTERS.map((_, i) => STAGES.slice(i * STAGES_PER_CHAPTER, (i + 1) * STAGES_PER_CHAPTER));

Deno.test("a picture becomes a shape", () => {
  assert.deepEqual(shapeOf("\n  O # .\n  . O O\n  "), {
    rows: 2,
    cols: 3,
    cells: Uint8Array.of(1, STONE, 0, 0, 1, 1),
  });
});

Deno.test("the Journey has 60 stages, each with a picture and a name of its own", () => {
  assert.equal(LAST_STAGE, 60);
  assert.equal(CHAPTERS.length * STAGES_PER_CHAPTER, LAST_STAGE);
  assert.deepEqual([stageOf(1).id, stageOf(LAST_STAGE).id], ["heart", "dragon"]);
  assert.equal(new Set(STAGES.map(({ shape }) => `${shape.cols} ${shape.cells}`)).size, LAST_STAGE);
  for (const { journey: { stages } } of Object.values(CATALOGUES)) {
    assert.equal(new Set(STAGES.map(({ id }) => stages[id])).size, LAST_STAGE);
  }
});

Deno.test("every picture fits an upright phone, and holds pairs of all its kinds", () => {
  assert(tileCells(stageOf(1).shape).length <= 24);
  STAGES.forEach(({ id, shape, kinds }, index) => {
    const [maxCols, maxRows] = index < 30 ? [8, 12] : [10, 16];
    const tiles = tileCells(shape).length;
    assert.equal(shape.cells.length, shape.rows * shape.cols, id);
    assert(shape.cols <= maxCols && shape.rows <= maxRows, id);
    assert(shape.cols <= Math.max(8, shape.rows), id);
    assert(tiles % 2 === 0 && kinds <= tiles / 2, id);
  });
});

Deno.test("stones come in chapter 2 and shifts in chapter 3, and every shift is used", () => {
  assert.equal(STAGES.findIndex(({ shape }) => shape.cells.includes(STONE)), STAGES_PER_CHAPTER);
  assert.equal(STAGES.findIndex(({ shift }) => shift !== "none"), 2 * STAGES_PER_CHAPTER);
  assert.deepEqual(new Set(STAGES.map(({ shift }) => shift)), new Set(SHIFTS));
});

Deno.test("every stage is dealt as drawn, and can be won", () => {
  for (const { id, shape, kinds, shift } of STAGES) {
    for (let seed = 0; seed < 5; seed++) {
      const { board, plan } = dealShape(shape, kinds, shift, Random.fromSeed(`${id} ${seed}`));
      assert.deepEqual(board.cells.map((kind) => isTile(kind) ? 1 : kind), shape.cells, id);
      assert.equal(new Set(board.cells.filter(isTile)).size, kinds, id);
      assert(planWins(board, shift, plan), id);
    }
  }
});

Deno.test("every stage is won by following hints", () => {
  for (const { id, shape, kinds, shift } of STAGES) {
    let { board, plan } = dealShape(shape, kinds, shift, Random.fromSeed(id));
    while (!isCleared(board)) {
      const hint = findHint(board, shift, plan);
      assert(hint?.winnable === "yes" && isRemovable(board, hint.pair), id);
      const slid = slide(without(board, hint.pair), shift);
      board = slid.board;
      plan = planAfter(hint.plan, hint.pair, slid.origins);
    }
  }
});

Deno.test("targets rise in small steps through a chapter, and the next opens easier and ends harder", () => {
  for (const [target, step] of [["seconds", 20], ["parSeconds", 10], ["chain", 1]] as const) {
    const figures = chapters.map((stages) => stages.map((stage) => stage[target]));
    figures.forEach((values, chapter) => {
      const rises = values.slice(1).map((value, i) => value - values[i]);
      assert(rises.every((rise) => rise >= 0 && rise <= step), `${target} in ${CHAPTERS[chapter]}`);
      if (chapter === 0) return;
      const before = figures[chapter - 1];
      assert(values[0] > before[0] && values[0] < before.at(-1)! && values.at(-1)! >= before.at(-1)!);
    });
  }
});

Deno.test("a model beginner clears every stage, and a regular reaches every star within a few tries", () => {
  STAGES.forEach((stage, index) => {
    const beginner = starRates(stage, simulate(stage, PACES.beginner, 30));
    const regular = starRates(stage, simulate(stage, PACES.regular, 30));
    assert(beginner.clear >= 0.9, stage.id);
    assert(regular.par >= 0.3 && regular.chain >= 0.1, stage.id);
    // The first stages give their stars freely. From chapter 3 on, par has to be earned.
    if (index < 3) assert(beginner.par >= 0.5 && beginner.chain >= 0.9, stage.id);
    if (index >= 2 * STAGES_PER_CHAPTER) assert(beginner.par <= 0.3, stage.id);
  });
});
