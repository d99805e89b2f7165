import { readFigures } from "../owner/figures.ts";
import { statsOf, type Summary } from "../owner/summary.ts";
import type { Site } from "../play/context.ts";

/** `deno task admin stats`. */

const DAYS_SHOWN = 14;
const COLUMN_WIDTH = 10;

const COLUMNS = {
  Players: "players",
  New: "newPlayers",
  Games: "games",
  Finished: "finished",
  Races: "races",
  Errors: "errors",
} as const;

export async function statsAsJson(site: Site): Promise<string> {
  return JSON.stringify(statsOf(await readFigures(site)));
}

export async function statsAsText(site: Site): Promise<string> {
  const { days, week, all } = statsOf(await readFigures(site));
  const line = (first: string, cells: readonly (string | number)[]): string =>
    first.padEnd(COLUMN_WIDTH) + cells.map((cell) => `${cell}`.padStart(COLUMN_WIDTH)).join("");
  const row = (name: string, summary: Summary): string =>
    line(name, Object.values(COLUMNS).map((field) => summary[field]));
  const recent = days.slice(-DAYS_SHOWN).reverse();
  return [
    line("Day (UTC)", Object.keys(COLUMNS)),
    ...recent.map((day, i) => row(i === 0 ? "Today" : day.date, day)),
    "",
    row("7 days", week),
    row(`${days.length} days`, all),
    ...all.databaseBytes === null
      ? []
      : ["", `The database takes ${(all.databaseBytes / 1e6).toFixed(1)} MB.`],
  ].join("\n");
}
