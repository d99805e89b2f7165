import assert from "node:assert/strict";
import { serialize } from "node:v8";
import * as fc from "fast-check";
import { LEAST_COST } from "../../../core/lines/review/grades.ts";
import { judgeTurn } from "../../../core/lines/review/judge_turn.ts";
import {
  afterAnswer,
  dueQuestions,
  EMPTY_DECK,
  KEPT,
  nextQuestion,
  uniteDecks,
  withExercise,
  withMoments,
} from "../../../core/lines_trainer/deck.ts";
import { FIXED_SET, keyOf, positionOf, textOf } from "../../../core/lines_trainer/positions.ts";
import type { Deck } from "../../../core/lines_trainer/records.ts";
import { findPosition, obviousMove, SEED } from "../../bench/lines/trainer_positions.ts";

const SET = [...FIXED_SET.values()];

/** A different position of the largest size for each number. */
const moment = (n: number) => `${n.toString(7).replaceAll("0", "7").padStart(155, ".")} 123 141,142,143`;

const answered = (deck: Deck, position: string, right: boolean, today: number) =>
  afterAnswer(deck, { id: "", key: keyOf(position), right }, today).deck;

Deno.test("the fixed set has 100 different positions, and in each the obvious move is a mistake", () => {
  assert.equal(SET.length, 100);
  for (const text of SET) {
    const position = positionOf(text);
    assert.equal(textOf(position), text);
    assert.ok(judgeTurn(position, obviousMove(position.board)!).slip!.cost >= LEAST_COST.mistake, text);
  }
});

Deno.test("the seed gives a sample of the fixed set again (if not, run `deno task trainer-set`)", () => {
  for (const index of [0, 99]) assert.equal(findPosition(SEED, index), SET[index]);
});

Deno.test("a deck asks what a simple model asks, over any answers, reviews and days", () => {
  const step = fc.oneof(
    { arbitrary: fc.record({ right: fc.boolean() }), weight: 4 },
    { arbitrary: fc.record({ days: fc.integer({ min: 1, max: 4 }) }), weight: 2 },
    fc.record({ reviewed: fc.array(fc.nat(8).map(moment), { maxLength: 3 }) }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: "max" }), (steps) => {
      const model = new Map(SET.map((text) => [text, { own: false, due: 0, gaps: [1, 3] }]));
      let deck = EMPTY_DECK, today = 100, answers = 0;
      for (const step of steps) {
        if ("days" in step) today += step.days;
        else if ("reviewed" in step) {
          deck = withMoments(deck, step.reviewed);
          for (const text of step.reviewed) {
            model.set(text, model.get(text) ?? { own: true, due: 0, gaps: [1, 3] });
          }
        } else {
          const { position } = nextQuestion(deck, today)!, card = model.get(position)!;
          assert.equal(card.own, [...model.values()].some(({ own, due }) => own && due <= today));
          card.due = step.right ? Infinity : today + (card.gaps.shift() ?? 7);
          deck = answered(deck, position, step.right, today);
          assert.equal(deck.sitting.length, ++answers % 5);
        }
        assert.deepEqual(
          dueQuestions(deck, today).map(({ position }) => position).sort(),
          [...model].filter(([, { due }]) => due <= today).map(([text]) => text).sort(),
        );
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("the fullest deck, even after a merge, is well within the store's limit and keeps the newest moments", () => {
  function fullDeck(first: number) {
    let deck = SET.reduce((deck, text) => answered(deck, text, false, 20_000), EMPTY_DECK);
    for (let n = first; n < first + 800; n++) {
      deck = withExercise(withMoments(deck, [moment(n)]), `${n}`.padStart(22), keyOf(moment(n)));
      if (n < first + 650) deck = answered(deck, moment(n), true, 20_000);
    }
    return deck;
  }
  const deck = uniteDecks(fullDeck(0), fullDeck(1000));
  assert.deepEqual(
    [deck.cards.length, deck.solved.length, deck.exercises.length],
    [KEPT.ownCards + 100, KEPT.ownSolved, KEPT.exercises],
  );
  assert.equal(nextQuestion(deck, 20_000)!.position, moment(799));
  assert.ok(serialize(deck).length < 40_000, `${serialize(deck).length}`);
});
