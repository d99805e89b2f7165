import { serialize } from "node:v8";
import * as v from "valibot";
import { reviveState } from "../play/records.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import { GAMES, LOG } from "../store/games.ts";
import { DamagedRecord, intact, type Key, parseValue, type Table } from "../store/table.ts";
import { PLAIN_TABLES } from "../play/site.ts";

/** One line of an export: a stored value as it is, whatever its format. */

const LARGEST_VALUE_BYTES = 65_536;
/** Enough for a number, or for what comes before any other value, in V8's format. */
const TAG_BYTES = 12;
const TABLES = [...PLAIN_TABLES, LOG, GAMES];

const KeyPart = v.union([v.pipe(v.string(), v.regex(/^[\w.-]{1,64}$/)), v.pipe(v.number(), v.finite())]);

const LineSchema = v.object({
  table: v.picklist(TABLES.map(({ name }) => name)),
  key: v.pipe(v.array(KeyPart), v.maxLength(8)),
  /** On a step of a log, whose game comes after it. */
  puzzle: v.optional(v.picklist(PUZZLE_NAMES)),
  value: v.unknown(),
});
export type Line = v.InferOutput<typeof LineSchema>;

export interface Checked {
  readonly table: Table<unknown>;
  readonly key: Key;
  readonly value: unknown;
  readonly bytes: number;
}

/** Throws a `DamagedRecord` unless the store can take the value, and its puzzle can open any state in it. */
export function checked(line: unknown): Checked {
  const { table: name, key, puzzle, value } = intact("A record", () => v.parse(LineSchema, line));
  const table = TABLES.find((table) => table.name === name)!;
  if (table === GAMES) {
    const game = parseValue(GAMES, value);
    intact("A game", () => v.parse(v.tuple([KeyPart, KeyPart]), [game.player, game.replay]));
    reviveState(game.puzzle, game.state);
  } else if (table === LOG) {
    if (!puzzle) throw new DamagedRecord("A step of a log names no puzzle");
    reviveState(puzzle, parseValue(LOG, value).state);
  } else {
    parseValue(table, value);
  }
  // A serializer's memory is freed so late that one for every record would treble an import's.
  const most = mostBytesOf(value), bytes = most <= LARGEST_VALUE_BYTES ? most : serialize(value).length;
  if (bytes > LARGEST_VALUE_BYTES) throw new DamagedRecord("A record is too large for the store");
  return { table, key, value, bytes };
}

/** No less than the store takes for a value. */
export function mostBytesOf(value: unknown): number {
  if (typeof value === "string") return TAG_BYTES + 2 * value.length;
  if (ArrayBuffer.isView(value)) return 2 * TAG_BYTES + value.buffer.byteLength;
  if (typeof value !== "object" || value === null) return TAG_BYTES;
  return Object.entries(value).reduce(
    (sum, [key, part]) => sum + mostBytesOf(key) + mostBytesOf(part),
    2 * TAG_BYTES,
  );
}
