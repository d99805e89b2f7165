import type { Language } from "../ui.ts";

/** Days are UTC days throughout the site. A formatter is slow to make, so each is made once. */
function formatter(options: Intl.DateTimeFormatOptions): (language: Language, time: number) => string {
  const made: Partial<Record<Language, Intl.DateTimeFormat>> = {};
  return (language, time) =>
    (made[language] ??= new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" })).format(time);
}

export const shortDate = formatter({ month: "short", day: "numeric" });
export const fullDate = formatter({ year: "numeric", month: "short", day: "numeric" });
export const weekdayLetter = formatter({ weekday: "narrow" });
