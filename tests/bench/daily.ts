/**
 * How the Journey's simulated player fares on each weekday's daily Link, over a year of dates:
 * `deno run tests/bench/daily.ts`. The model's figures are assumptions, not timings of people.
 */
import { dayOf, weekdayOf } from "../../core/base/time.ts";
import { boardOfDay } from "../../core/link/daily/week.ts";
import { PACES, simulate } from "./journey.ts";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const A_MONDAY = dayOf(Date.UTC(2027, 0, 4));

/** For each weekday, and each week of it: the time limit, and the seconds that a regular takes in each game. */
export function playWeeks(weeks: number, games: number): { limit: number; times: number[] }[][] {
  const days = Array.from({ length: 7 * weeks }, (_, index) => A_MONDAY + index);
  return WEEKDAYS.map((_, weekday) =>
    days.filter((day) => weekdayOf(day) === weekday).map(boardOfDay).map((board) => ({
      limit: board.seconds,
      times: simulate(board, PACES.regular, games).map(({ seconds }) => seconds),
    }))
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The share of a date's games that a player of this pace clears in time. */
export function clearRate(
  { limit, times }: { limit: number; times: readonly number[] },
  pace: number,
): number {
  return mean(times.map((seconds) => Number(seconds * pace < limit)));
}

if (import.meta.main) {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const weekdays = playWeeks(52, 40);
  console.table(Object.fromEntries(weekdays.map((dates, weekday) => {
    const means = dates.map(({ times }) => mean(times));
    const before = weekdays[weekday - 1]?.map(({ times }) => mean(times));
    return [WEEKDAYS[weekday], {
      "limit": dates[0].limit,
      "regular's seconds": Math.round(mean(means)),
      "easiest and hardest date": `${Math.round(Math.min(...means))}–${Math.round(Math.max(...means))}`,
      "weeks harder than the day before": before
        ? means.filter((time, week) => time > before[week]).length
        : "",
      "regular clears %": percent(mean(dates.map((date) => clearRate(date, PACES.regular)))),
      "beginner clears %": percent(mean(dates.map((date) => clearRate(date, PACES.beginner)))),
      "on the worst date %": percent(Math.min(...dates.map((date) => clearRate(date, PACES.beginner)))),
    }];
  })));
}
