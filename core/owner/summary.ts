import { dateText } from "../base/time.ts";
import type { Counts, Figure } from "../play/tally.ts";
import { addCounts, type DayFigures } from "./figures.ts";

/** The figures of one day or of many. `deno task admin stats --json` prints these, so the names are public. */
export interface Summary {
  /** The first day, in UTC. */
  readonly date: string;
  /** Over many days, a player counts once for each day on which they played. */
  readonly players: number;
  readonly newPlayers: number;
  readonly returningPlayers: number;
  /** Games begun. */
  readonly games: number;
  readonly finished: number;
  readonly races: number;
  readonly errors: number;
  /** Requests that a rate limit refused. */
  readonly limited: number;
  /** The latest that is known. */
  readonly databaseBytes: number | null;
  readonly gamesByMode: Readonly<Record<string, number>>;
  readonly finishedByMode: Readonly<Record<string, number>>;
  readonly pagesByLanguage: Readonly<Record<string, number>>;
  /** By status, method and route, such as `503 POST /g/:id`. */
  readonly errorsByRoute: Readonly<Record<string, number>>;
}

export interface Stats {
  readonly today: Summary;
  /** Today and the six days before. */
  readonly week: Summary;
  readonly all: Summary;
  /** With today last. */
  readonly days: readonly Summary[];
}

export function statsOf(days: readonly DayFigures[]): Stats {
  return {
    today: summaryOf(days.slice(-1)),
    week: summaryOf(days.slice(-7)),
    all: summaryOf(days),
    days: days.map((day) => summaryOf([day])),
  };
}

function summaryOf(days: readonly DayFigures[]): Summary {
  const counts: Counts = {};
  for (const day of days) addCounts(counts, day.counts);
  const total = (figure: Figure): number => Object.values(counts[figure] ?? {}).reduce((a, b) => a + b, 0);
  return {
    date: dateText(days[0].day),
    players: total("players"),
    newPlayers: counts.players?.new ?? 0,
    returningPlayers: counts.players?.returning ?? 0,
    games: total("begun"),
    finished: total("finished"),
    races: total("races"),
    errors: total("errors"),
    limited: total("limited"),
    databaseBytes: days.findLast(({ databaseBytes }) => databaseBytes)?.databaseBytes ?? null,
    gamesByMode: counts.begun ?? {},
    finishedByMode: counts.finished ?? {},
    pagesByLanguage: counts.pages ?? {},
    errorsByRoute: counts.errors ?? {},
  };
}
