import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { LEADERBOARDS } from "../puzzles.ts";
import { GAMES, LOG } from "../store/games.ts";
import { fromJson } from "../store/json.ts";
import { ENTRIES, entryKey } from "../store/leaderboards.ts";
import { DamagedRecord, intact, parseValue } from "../store/table.ts";
import { LogCheck } from "./logs.ts";
import { type Checked, checked } from "./records.ts";

/** Reads an export of any released format, a line at a time. */

export type Lines = AsyncIterable<string> | Iterable<string>;

/** The file is not a whole, sound export. Nothing of it was imported. */
export class BadExport extends Error {}

export const NOT_UTF_8 = "This file is not UTF-8: it may be UTF-16. Save it as UTF-8, and try again.";

const HeadingSchema = v.object({ lian: v.literal("export"), format: v.picklist([1, 2, 3]) });
const EndingSchema = v.object({ end: Count });

/** A line of format 1 held a whole game with its log, or a whole leaderboard. */
const Format1Schema = v.variant("type", [
  v.object({
    type: v.literal("game"),
    id: v.string(),
    record: v.looseObject({ puzzle: v.string() }),
    log: v.array(v.unknown()),
  }),
  v.object({ type: v.literal("player"), id: v.string(), record: v.unknown() }),
  v.object({ type: v.literal("seed"), day: Count, record: v.unknown() }),
  v.object({
    type: v.literal("chart"),
    board: v.picklist(LEADERBOARDS.map(({ leaderboard }) => leaderboard)),
    day: Count,
    entries: v.array(v.unknown()),
  }),
]);

export async function* recordsOf(lines: Lines): AsyncGenerator<Checked> {
  const log = new LogCheck();
  let format: number | undefined, count = 0, ended = false;
  for await (const [number, text] of numbered(lines)) {
    if (ended) throw new BadExport(`Line ${number} comes after the export's end.`);
    if (!format) {
      format = formatOf(text);
      continue;
    }
    try {
      const line = fromJson(text);
      if (v.is(EndingSchema, line)) {
        if (line.end !== count) throw new BadExport("Lines were taken from the export, or added to it.");
        ended = true;
        continue;
      }
      count++;
      for (const record of format === 1 ? splitFormat1(line) : [line]) yield log.follow(checked(record));
    } catch (error) {
      // Do not pass a syntax error's message on: it quotes the line, which holds secrets.
      if (error instanceof SyntaxError) throw new BadExport(`Line ${number}: It cannot be read.`);
      throw error instanceof DamagedRecord ? new BadExport(`Line ${number}: ${error.message}.`) : error;
    }
  }
  if (!ended) throw new BadExport("The export is cut short.");
}

/** Each line that is not blank, with its number. */
async function* numbered(lines: Lines): AsyncGenerator<[number, string]> {
  let number = 0;
  for await (const line of lines) {
    number++;
    if (line.trim() !== "") yield [number, line];
  }
}

function formatOf(heading: string): number {
  if (heading.includes("\0")) throw new BadExport(NOT_UTF_8);
  if (heading.trim() === "{") {
    throw new BadExport("Each record must be on one line. `jq -c .` writes them so.");
  }
  try {
    return v.parse(HeadingSchema, JSON.parse(heading)).format;
  } catch {
    throw new BadExport("This is no export of Lian, or one of a later release.");
  }
}

function splitFormat1(unknown: unknown): unknown[] {
  const line = intact("A record", () => v.parse(Format1Schema, unknown));
  switch (line.type) {
    case "game": {
      const { id, record, log } = line;
      const steps = log.map((value, step) => ({
        table: LOG.name,
        key: [id, step],
        puzzle: record.puzzle,
        value,
      }));
      return [...steps, { table: GAMES.name, key: [id], value: record }];
    }
    case "chart":
      return line.entries.map((value) => (
        { table: ENTRIES.name, key: entryKey([line.board, line.day], parseValue(ENTRIES, value)), value }
      ));
    default:
      return [{ table: line.type, key: [line.type === "seed" ? line.day : line.id], value: line.record }];
  }
}
