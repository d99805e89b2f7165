import assert from "node:assert/strict";
import { without } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { findHint } from "../../../core/link/hint.ts";
import { markedIn, shapeOf } from "../../../core/link/journey/drawing.ts";
import {
  CHAPTERS,
  dealStage,
  LAST_STAGE,
  stageOf,
  STAGES,
  STAGES_PER_CHAPTER,
} from "../../../core/link/journey/stages.ts";
import { planAfter } from "../../../core/link/plan.ts";
import { SHIFTS, slide } from "../../../core/link/shift.ts";
import { isCleared, isTile, KEY, STONE, tileCells } from "../../../core/link/stones.ts";
import { type Laid, twistedBoard } from "../../../core/link/twists/twist.ts";
import { CATALOGUES } from "../../../views/ui.ts";
import { afterPair, PACES, simulate, starRates } from "../../bench/journey.ts";
import { planWins } from "../../support/link_oracle.ts";
import { isLegal, positionOf, winsBy } from "../../support/twist_oracle.ts";

const chapters = CHAPTERS.map((_, i) => STAGES.slice(i * STAGES_PER_CHAPTER, (i + 1) * STAGES_PER_CHAPTER));

Deno.test("a picture becomes a shape", () => {
  const picture = "\n  O # .\n  . X O\n  ";
  assert.deepEqual(markedIn(picture), [4]);
  assert.deepEqual(shapeOf(picture), {
    rows: 2,
    cols: 3,
    cells: Uint8Array.of(1, STONE, 0, 0, 1, 1),
  });
});

Deno.test("the Journey has 90 stages, each with a picture and a name of its own", () => {
  assert.equal(LAST_STAGE, 90);
  assert.equal(CHAPTERS.length * STAGES_PER_CHAPTER, LAST_STAGE);
  assert.deepEqual([stageOf(1).id, stageOf(60).id, stageOf(LAST_STAGE).id], ["heart", "dragon", "castle"]);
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

Deno.test("each of the last three chapters has one twist, and its tiles do not slide", () => {
  const twists = chapters.map((stages) => [...new Set(stages.map(({ twist }) => twist))]);
  assert.deepEqual(twists, [...Array(6).fill([undefined]), ["ice"], ["mist"], ["locks"]]);
  assert(STAGES.every(({ twist, shift }) => !twist || shift === "none"));
});

Deno.test("every stage is dealt as drawn, and can be won", () => {
  for (const stage of STAGES) {
    const { id, shape, kinds, shift, twist, marked } = stage;
    for (let seed = 0; seed < 5; seed++) {
      const dealt = dealStage(stage, Random.fromSeed(`${id} ${seed}`)), { board, plan } = dealt;
      assert.deepEqual(board.cells.map((kind) => isTile(kind) ? 1 : kind), shape.cells, id);
      assert.equal(new Set(board.cells.filter((kind) => isTile(kind) && kind !== KEY)).size, kinds, id);
      assert(twist ? winsBy(positionOf(dealt), plan) : planWins(board, shift, plan), id);
      if (twist !== "mist") assert.deepEqual(positionOf(dealt).held, marked, id);
    }
  }
});

Deno.test("a stage with a twist can be dealt with as few or as many kinds as a room may ask for", () => {
  for (const stage of STAGES.filter(({ twist }) => twist)) {
    for (const kinds of [1, Math.min(40, tileCells(stage.shape).length / 2)]) {
      const dealt = dealStage({ ...stage, kinds }, Random.fromSeed(stage.id));
      assert(winsBy(positionOf(dealt), dealt.plan), stage.id);
    }
  }
});

Deno.test("every stage is won by following hints", () => {
  for (const stage of STAGES) {
    const { id, shift } = stage, dealt = dealStage(stage, Random.fromSeed(id));
    let laid: Laid = dealt, { plan } = dealt;
    while (!isCleared(laid.board)) {
      const hint = findHint(twistedBoard(laid), shift, plan);
      assert(hint?.winnable === "yes" && isLegal(positionOf(laid), hint.pair), id);
      plan = planAfter(hint.plan, hint.pair, slide(without(laid.board, hint.pair), shift).origins);
      laid = afterPair(laid, hint.pair, shift);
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
      // Chains stop growing at every chapter once twists hold tiles back.
      const leastRise = target === "chain" && chapters[chapter][0].twist ? 0 : 1;
      assert(
        values[0] >= before[0] + leastRise && values[0] < before.at(-1)! && values.at(-1)! >= before.at(-1)!,
      );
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
