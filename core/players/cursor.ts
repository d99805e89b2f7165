import type { Fields } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";

/** A place in a list of games: a time, and for games of the same time a public replay id. */
export type Cursor = readonly [at: number, replay: string];

/** The reverse of the store's order. */
export function latestFirst([at, replay]: Cursor, [otherAt, otherReplay]: Cursor): number {
  return otherAt - at || Number(otherReplay > replay) - Number(otherReplay < replay);
}

export function cursorText(cursor: Cursor): string {
  return cursor.join("_");
}

export function readCursor(fields: Fields): Cursor | undefined {
  const typed = fields.get("before");
  if (typed === undefined) return undefined;
  const match = /^(\d{1,15}(?:\.\d{1,6})?)_([\w-]{12})$/.exec(typed);
  if (!match) throw new Refusal("before", { cause: "malformed" });
  return [Number(match[1]), match[2]];
}
