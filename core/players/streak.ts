import type { Player } from "../store/players.ts";

type Runs = Player["days"];

/** Enough for a year of playing every other day. */
const RUNS_KEPT = 200;

/** The days of both, as runs in order. Days may come in any order, as games may end in any. */
export function uniteDays(first: Runs, second: Runs): Runs {
  const united: Runs = [];
  for (const [from, to] of [...first, ...second].sort(([a], [b]) => a - b)) {
    const last = united.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else united.push([from, to]);
  }
  return united.slice(-RUNS_KEPT);
}

/** A streak stands until a whole day has been missed. */
export function streakOn(days: Runs, today: number): number {
  const [from, to] = days.at(-1) ?? [0, 0];
  return to >= today - 1 ? to - from + 1 : 0;
}

export function longestStreak(days: Runs): number {
  return Math.max(0, ...days.map(([from, to]) => to - from + 1));
}

/** The latest first. */
export function latestDays(days: Runs, most: number): number[] {
  return days.toReversed()
    .flatMap(([from, to]) => Array.from({ length: Math.min(to - from + 1, most) }, (_, back) => to - back))
    .slice(0, most);
}
