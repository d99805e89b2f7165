import * as v from "valibot";

/** Gives the milliseconds since 1970. The app is passed a clock, so that tests can set the time. */
export type Clock = () => number;

export const MINUTE_MS = 60_000, HOUR_MS = 3_600_000, DAY_MS = 86_400_000;
export const WEEK_DAYS = 7;
/** Day 0, 1 January 1970, was a Thursday. */
const WEEKDAY_OF_DAY_0 = 3;

/** The number of the UTC day in which a moment lies. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  return day - mondayOf(day);
}

export function mondayOf(day: number): number {
  return Math.floor((day + WEEKDAY_OF_DAY_0) / WEEK_DAYS) * WEEK_DAYS - WEEKDAY_OF_DAY_0;
}

/** A UTC day as `2026-12-25`. */
export function dateText(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/**
 * A time limit as plain data. `usedMs` had been used at the moment `since`, which is null while the clock is stopped.
 */
export const CountdownSchema = v.object({
  limitMs: v.number(),
  usedMs: v.number(),
  since: v.nullable(v.number()),
});
export type Countdown = v.InferOutput<typeof CountdownSchema>;

/** The seconds that a result took. Rounded up, so that these and the whole seconds left add up to the limit. */
export function secondsOf(ms: number): number {
  return Math.ceil(ms / 1000);
}

export function countdownOf(seconds: number): Countdown {
  return { limitMs: seconds * 1000, usedMs: 0, since: null };
}

export function msLeft({ limitMs, usedMs, since }: Countdown, now: number): number {
  return Math.max(0, limitMs - usedMs - (since === null ? 0 : now - since));
}

export function msUsed(countdown: Countdown, now: number): number {
  return countdown.limitMs - msLeft(countdown, now);
}

/** When it runs out, or null while it stands still. */
export function deadlineOf({ limitMs, usedMs, since }: Countdown): number | null {
  return since === null ? null : since + limitMs - usedMs;
}

export function started(countdown: Countdown, now: number): Countdown {
  return { ...countdown, since: now };
}

export function stopped(countdown: Countdown, now: number): Countdown {
  return { limitMs: countdown.limitMs, usedMs: msUsed(countdown, now), since: null };
}
