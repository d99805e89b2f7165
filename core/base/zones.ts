import { RecentMap } from "./recent.ts";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "./time.ts";

/** Time zones, by their IANA names. A day is a date of the calendar, counted from 1970-01-01, in whatever zone. */

/** The zone of a player who has none. */
export const UTC = "UTC";

/** The first zone is 14 hours ahead of UTC, and the last is 12 hours behind. */
const MOST_AHEAD_MS = 14 * HOUR_MS, MOST_BEHIND_MS = 12 * HOUR_MS;

/** `Intl` also takes an offset such as `+23:00`, which would reach dates that no place has yet. */
const ZONE_NAME = /^[a-z][\w+/-]{1,63}$/i;

/** `Intl` still knows these cities by their former names. */
const RENAMED: Readonly<Record<string, string>> = {
  "Africa/Asmera": "Africa/Asmara",
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

interface Calendar {
  readonly format: Intl.DateTimeFormat;
  /** The zone's usual name. */
  readonly name: string;
}

/** A formatter is slow to make and to ask for its zone, so each zone's is kept. */
const calendars = new RecentMap<string, Calendar>(600);

function calendarOf(zone: string): Calendar {
  const known = calendars.get(zone);
  if (known) return known;
  const format = new Intl.DateTimeFormat("en-US", { timeZone: zone }),
    { timeZone } = format.resolvedOptions();
  const calendar = { format, name: RENAMED[timeZone] ?? timeZone };
  calendars.set(zone, calendar);
  return calendar;
}

/** The usual name of the zone that is meant, in any letter case or by an alias. Undefined if there is no such zone. */
export function zoneNamed(typed: string): string | undefined {
  if (!ZONE_NAME.test(typed)) return undefined;
  try {
    return calendarOf(typed).name;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The zones of places, for a player to choose from. */
export function placeZones(): string[] {
  const zones = Intl.supportedValuesOf("timeZone").map((zone) => RENAMED[zone] ?? zone);
  return zones.filter((zone) => zone !== UTC && !zone.startsWith("Etc/")).sort();
}

/** The day that the calendar shows in a zone at a moment. */
export function dayIn(zone: string, time: number): number {
  const parts = calendarOf(zone).format.formatToParts(time);
  const [year, month, day] = ["year", "month", "day"].map((name) =>
    Number(parts.find(({ type }) => type === name)!.value)
  );
  return dayOf(Date.UTC(year, month - 1, day));
}

/** The first moment after a day in a zone. It is searched for, because summer time can move or remove a midnight. */
export function endOfDay(zone: string, day: number): number {
  let during = (day + 1) * DAY_MS - MOST_AHEAD_MS - MINUTE_MS, after = closeOfDay(day);
  while (after - during > MINUTE_MS) {
    const middle = during + Math.floor((after - during) / MINUTE_MS / 2) * MINUTE_MS;
    if (dayIn(zone, middle) > day) after = middle;
    else during = middle;
  }
  return after;
}

/** A day closes when it has ended everywhere: at 12:00 UTC on the next. */
export function closeOfDay(day: number): number {
  return (day + 1) * DAY_MS + MOST_BEHIND_MS;
}

/** The two or three dates that are today in some time zone at this moment. */
export function openDays(time: number): number[] {
  const first = dayOf(time - MOST_BEHIND_MS), last = dayOf(time + MOST_AHEAD_MS);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
