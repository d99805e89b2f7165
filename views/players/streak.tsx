import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText, DAY_MS, mondayOf, WEEK_DAYS } from "../../core/base/time.ts";
import { UTC } from "../../core/base/zones.ts";
import type { Overview } from "../../core/players/overview.ts";
import { hasDay } from "../../core/players/streak.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { WEEKDAY } from "./dates.ts";

const WEEKS = 5;
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

export function Streak({ me }: { me: Overview }): JSX.Element {
  const { streak } = useUi().t.me;
  return (
    <section class="card streak" data-streak={me.streak}>
      <div>
        <h2>{streak.title}</h2>
        <p class={me.streak ? "tally lit" : "tally"}>
          <Icon name="flame" /> <b>{me.streak}</b> {streak.days(me.streak)}
        </p>
        <p class="muted">{streak.longest(me.longestStreak)}</p>
        <a href="/daily">{streak.play}</a>
      </div>
      <Calendar days={me.days} today={me.today} />
    </section>
  );
}

function Calendar({ days, today }: Pick<Overview, "days" | "today">): JSX.Element {
  const { t, language } = useUi(), weekday = WEEKDAY[t.language.weekdays];
  const monday = mondayOf(today);
  const weeks = Array.from({ length: WEEKS }, (_, week) => monday - WEEK_DAYS * (WEEKS - 1 - week));
  const cell = (day: number): JSX.Element => {
    const done = hasDay(days, day);
    return (
      <td class={done ? "done" : undefined} aria-current={day === today ? "date" : undefined}>
        {day <= today && <time datetime={dateText(day)}>{new Date(day * DAY_MS).getUTCDate()}</time>}
        {done && <span class="unseen">{` ${t.me.streak.done}`}</span>}
      </td>
    );
  };
  return (
    <table class="calendar" aria-label={t.me.streak.calendar}>
      <tr>
        {WEEKDAYS.map((day) => (
          <th scope="col">{weekday({ language, zone: UTC }, (monday + day) * DAY_MS)}</th>
        ))}
      </tr>
      {weeks.map((first) => <tr>{WEEKDAYS.map((day) => cell(first + day))}</tr>)}
    </table>
  );
}
