import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  endOf,
  inputsFor,
  peopleOf,
  ranking,
  winnerOf,
  withForfeits,
  withResult,
} from "../../../core/match/match.ts";
import type { Progress } from "../../../core/match/records.ts";
import { anyProgress, matchOf, personIn } from "../../support/matches.ts";

const SEEDED = { seed: 14, numRuns: 500 };
const anyField = fc.array(anyProgress, { minLength: 1, maxLength: 8 });
const matchFor = (field: unknown[]) => matchOf(field.map((_, index) => personIn(index + 1)));

Deno.test("places go by time of clearing, then by progress, then to whoever was there first", () => {
  const beats = (a: Progress, b: Progress) =>
    a.cleared || b.cleared
      ? a.cleared && (!b.cleared || a.finishedAt! < b.finishedAt!)
      : a.amount > b.amount || a.amount === b.amount && a.reachedAt < b.reachedAt;
  fc.assert(
    fc.property(anyField, (field) => {
      const order = ranking(field);
      assert.deepEqual(order.toSorted(), [...field.keys()]);
      order.forEach((index, i) =>
        assert.ok(order.slice(i).every((later) => !beats(field[later], field[index])))
      );
      assert.equal(winnerOf(field), field.some(({ amount }) => amount > 0) ? order[0] : undefined);
    }),
    SEEDED,
  );
});

Deno.test("a match ends at the first second at which a rule ends it", () => {
  fc.assert(
    fc.property(anyField, (field) => {
      const isOver = (at: number) =>
        at >= 180_000 || field.every(({ finishedAt }) => finishedAt !== null && finishedAt <= at) ||
        field.some(({ cleared, finishedAt }) => cleared && at - finishedAt! >= 30_000);
      let at = 0;
      while (!isOver(at)) at += 1000;
      assert.equal(endOf(matchFor(field), field), at);
    }),
    SEEDED,
  );
});

Deno.test("a result is kept: neither another result nor a forfeit changes it", () => {
  fc.assert(
    fc.property(anyField, anyField, (field, other) => {
      const ended = withResult(matchFor(field), field, 5);
      assert.deepEqual(ranking(ended.result.progress), ranking(field));
      assert.ok(withResult(ended, other, 6) === ended && withForfeits(ended, [1], 0) === ended);
    }),
    SEEDED,
  );
});

Deno.test("only those who left are told to resign, never before the start, and under one id", () => {
  const anyTime = fc.integer({ min: -3000, max: 200_000 });
  fc.assert(
    fc.property(anyField, fc.array(fc.nat(9)), anyTime, anyTime, (field, left, now, closesAt) => {
      const match = withForfeits(matchFor(field), left, 0);
      assert.ok(withForfeits(match, left, 0) === match);
      for (const person of peopleOf(match)) {
        const inputs = inputsFor(match, person, closesAt, now),
          later = inputsFor(match, person, closesAt, now + 1);
        assert.equal(inputs.some(({ type }) => type === "resign"), left.includes(person.seat) && now >= 0);
        assert.equal(inputs.some(({ type }) => type === "endEarly"), closesAt < 180_000);
        assert.deepEqual(later.slice(0, inputs.length), inputs);
      }
    }),
    SEEDED,
  );
});
