import { RecentMap } from "../../core/base/recent.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { UTC } from "../../core/base/zones.ts";
import type { Ui } from "../ui.ts";

type Format = (reader: Pick<Ui, "language" | "zone">, time: number) => string;

const FORMATTERS_KEPT = 200;

/** Writes a moment in the reader's language and time zone. A formatter is slow to make, so each is kept. */
function formatter(options: Intl.DateTimeFormatOptions): Format {
  const made = new RecentMap<string, Intl.DateTimeFormat>(FORMATTERS_KEPT);
  return ({ language, zone }, time) => {
    const key = `${language} ${zone}`;
    if (!made.has(key)) made.set(key, new Intl.DateTimeFormat(language, { ...options, timeZone: zone }));
    return made.get(key)!.format(time);
  };
}

export const shortDate = formatter({ month: "short", day: "numeric" });
export const fullDate = formatter({ year: "numeric", month: "short", day: "numeric" });
export const dateAndTime = formatter({
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});
export const WEEKDAY = { narrow: formatter({ weekday: "narrow" }), short: formatter({ weekday: "short" }) };

/** A day is a date already, so no time zone applies to it. */
export function dateOfDay({ language }: Pick<Ui, "language">, day: number): string {
  return fullDate({ language, zone: UTC }, day * DAY_MS);
}
