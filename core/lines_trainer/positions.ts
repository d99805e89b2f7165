import * as v from "valibot";
import { digestOf } from "../base/ids.ts";
import { formatPosition, parsePosition } from "../base/position.ts";
import type { VisiblePosition } from "../lines/position.ts";
import fixedSet from "./fixed_set.json" with { type: "json" };

/**
 * The trainer keeps a position as text, in parts with spaces between them: the board, the next colours as digits, and in
 * Lines 98 their landing cells, as in `..3/1../... 137 0,5,8`. It holds no random state, so it tells nothing of its game.
 */
export const PositionText = v.pipe(v.string(), v.regex(/^[.1-7/]{55,155} [1-7]{1,3}( \d+(,\d+){0,2})?$/));

export function textOf({ board, next, landing }: VisiblePosition): string {
  return [formatPosition(board), next.join(""), ...landing ? [landing.join()] : []].join(" ");
}

export function positionOf(text: string): VisiblePosition {
  const [board, next, landing] = text.split(" ");
  return {
    board: parsePosition(board),
    next: Array.from(next, Number),
    landing: landing?.split(",").map(Number),
  };
}

/** A short name for a position. It follows from the position alone, so one that is met twice is known again. */
export function keyOf(text: string): string {
  return digestOf(text).slice(0, 10);
}

/** By key, in the order in which they are asked. `deno task trainer-set` writes the file. */
export const FIXED_SET: ReadonlyMap<string, string> = new Map(fixedSet.map((text) => [keyOf(text), text]));
