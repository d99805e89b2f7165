import assert from "node:assert/strict";
import { digestOf } from "../../../core/base/ids.ts";
import { Random } from "../../../core/base/random.ts";
import { dateText, weekdayOf } from "../../../core/base/time.ts";
import { boardOfDay } from "../../../core/link/daily/week.ts";
import { daily } from "../../../core/link/modes/daily.ts";
import { type LinkState, unpackPlan } from "../../../core/link/state.ts";
import { TWIST_NAMES } from "../../../core/link/twists/twist.ts";
import { clearRate, mean, playWeeks } from "../../bench/daily.ts";
import { PACES } from "../../bench/journey.ts";
import { phoneTileSize, TWO_YEARS } from "../../support/daily_boards.ts";

function dealt(day: number) {
  const rules = daily.rules(daily.paramsOfDay!(day, false));
  return { rules, state: rules.open(Random.fromSeed(`seed ${day}`)) };
}

Deno.test("on every date of two years the daily Link has its shape, tiles of 36 px, and a way to win", () => {
  for (const day of TWO_YEARS) {
    const { rules, state: opening } = dealt(day), { shape } = boardOfDay(day);
    assert.deepEqual(opening.board.cells.map(Math.sign), shape.cells, dateText(day));
    assert.ok(phoneTileSize(opening.board) >= 36, dateText(day));

    let state: LinkState = rules.act(opening, { type: "start" }, 0).state;
    for (const target of unpackPlan(opening.plan).flat()) {
      state = rules.act(state, { type: "cell", target, expected: opening.tileEdition }, 0).state;
    }
    assert.equal(state.status, "won", dateText(day));
  }
});

Deno.test("only the weekend has twists, two different ones, and each comes as often", () => {
  assert.equal(weekdayOf(Date.UTC(2027, 0, 4) / 86_400_000), 0, "a Monday");
  const twists = TWO_YEARS.map((day) => boardOfDay(day).twist);
  for (const [index, day] of TWO_YEARS.entries()) {
    assert.equal(twists[index] !== undefined, weekdayOf(day) >= 5);
    if (twists[index]) assert.notEqual(twists[index], twists[index - 1]);
  }
  for (const name of TWIST_NAMES) assert.ok(twists.filter((twist) => twist === name).length >= 68, name);
});

Deno.test("no shape comes twice in six weeks", () => {
  const lastSeen = new Map<string, number>();
  for (const day of TWO_YEARS) {
    const { cols, cells } = boardOfDay(day).shape, shape = `${cols} ${cells}`;
    assert.ok(day - (lastSeen.get(shape) ?? 0) >= 42, dateText(day));
    lastSeen.set(shape, day);
  }
  assert.ok(lastSeen.size > 650, `${lastSeen.size} shapes`);
});

Deno.test("the simulated player needs longer each weekday, and a beginner still has time", () => {
  const weekdays = playWeeks(6, 5);
  const seconds = weekdays.map((dates) => mean(dates.flatMap(({ times }) => times)));
  assert.deepEqual(seconds.toSorted((a, b) => a - b), seconds);
  for (const dates of weekdays) assert.ok(mean(dates.map((date) => clearRate(date, PACES.beginner))) >= 0.9);
});

Deno.test("a seed's daily boards never change, since the archive deals them again", () => {
  const boards = TWO_YEARS.slice(0, 21).map((day) => dealt(day).state)
    .map(({ board, twist }) => `${board.cols} ${board.cells} ${twist?.name} ${twist?.held}`);
  assert.equal(digestOf(boards.join("\n")), "YOxLviPLrUameBTb");
});
