import { serialize } from "node:v8";
import * as v from "valibot";
import { reviveState } from "../play/records.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import { GAMES, LOG } from "../store/games.ts";
import { mostBytesOf } from "../store/size.ts";
import { DamagedRecord, intact, type Key, parseValue, type Table } from "../store/table.ts";
import { PLAIN_TABLES } from "../site.ts";

/** One line of an export: a stored value as it is, whatever its format. */

const LARGEST_VALUE_BYTES = 65_536;
/** Every table that an export holds. */
export const TABLES = [...PLAIN_TABLES, LOG, GAMES];

const KeyPart = v.union([v.pipe(v.string(), v.regex(/^[\w.-]{1,64}$/)), v.pipe(v.number(), v.finite())]);

const LineSchema = v.object({
  table: v.picklist(TABLES.map(({ name }) => name)),
  key: v.pipe(v.array(KeyPart), v.maxLength(8)),
  /** On a step of a log, whose game comes after it. */
  puzzle: v.optional(v.picklist(PUZZLE_NAMES)),
  /** On an unfinished game that was taken off its player's list. */
  unlisted: v.optional(v.literal(true)),
  value: v.unknown(),
});
export type Line = v.InferOutput<typeof LineSchema>;

export interface Checked extends Readonly<Omit<Line, "table" | "key">> {
  readonly table: Table<unknown>;
  readonly key: Key;
  readonly bytes: number;
}

/** Throws a `DamagedRecord` unless the store can take the value, and a game's puzzle can open its state. Logs: see logs.ts. */
export function checked(line: unknown): Checked {
  const parsed = intact("A record", () => v.parse(LineSchema, line)), { table: name, value } = parsed;
  const table = TABLES.find((table) => table.name === name)!;
  if (table === GAMES) {
    const game = parseValue(GAMES, value);
    intact("A game", () => v.parse(v.tuple([KeyPart, KeyPart]), [game.player, game.replay]));
    reviveState(game.puzzle, game.state);
  } else {
    parseValue(table, value);
  }
  // Serialize only when the estimate is too high. Its buffers are freed late, which would treble an import's memory.
  const most = mostBytesOf(value), bytes = most <= LARGEST_VALUE_BYTES ? most : serialize(value).length;
  if (bytes > LARGEST_VALUE_BYTES) throw new DamagedRecord("A record is too large for the store");
  return { ...parsed, table, bytes };
}
