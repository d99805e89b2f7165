import { isForStreak } from "../play/days.ts";
import type { GameRecord } from "../store/games.ts";
import type { Player } from "../store/players.ts";

/** Each span is the first and the last of some days in a row. */
type Spans = Player["days"];
type Calendar = Pick<Player, "days" | "skipped">;

/** Enough for a year of playing every other day. */
const SPANS_KEPT = 200;

/** The days of both, as spans in order. Days may come in any order, as games may end in any. */
export function uniteDays(first: Spans, second: Spans): Spans {
  const united: Spans = [];
  for (const [from, to] of [...first, ...second].sort(([a], [b]) => a - b)) {
    const last = united.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else united.push([from, to]);
  }
  return united.slice(-SPANS_KEPT);
}

/** The days after a game has ended. It earns its day by any move, even one that was taken back. */
export function daysAfter(days: Spans, game: GameRecord): Spans {
  return isForStreak(game) && game.steps > 0 ? uniteDays(days, [[game.day, game.day]]) : days;
}

/** The current streak. Today does not break it while it lasts: only a whole missed day does. */
export function streakOn({ days, skipped }: Calendar, today: number): number {
  const streak = streaksOf({ days, skipped: [...skipped, today] }).find(({ to }) => to >= today);
  return streak?.played ?? 0;
}

export function longestStreak(calendar: Calendar, today: number): number {
  return Math.max(streakOn(calendar, today), ...streaksOf(calendar).map(({ played }) => played));
}

export function hasDay(days: Spans, day: number): boolean {
  return days.some(([from, to]) => from <= day && day <= to);
}

/** Each unbroken span of played and skipped days, in order: its last day, and how many of its days were played. */
function streaksOf({ days, skipped }: Calendar): { to: number; played: number }[] {
  return uniteDays(days, skipped.map((day) => [day, day])).map(([from, to]) => {
    const spans = days.filter(([first]) => from <= first && first <= to);
    return { to, played: spans.reduce((sum, [first, last]) => sum + last - first + 1, 0) };
  });
}
