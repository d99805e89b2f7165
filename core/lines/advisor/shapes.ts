import { EMPTY } from "../../base/grid.ts";
import { LINE_LENGTH } from "../clearing.ts";

/** A window's code holds the colour of each of its cells in this many bits. */
export const CELL_BITS = 3;

/** The length of an array indexed by colour: `EMPTY` and up to seven colours. */
export const COLOR_SLOTS = 1 << CELL_BITS;

/** What a window can hold, in any order: `a` is its commonest colour, `b` the next, and a dot is a gap. */
export const SHAPES: readonly string[] = [
  ...[".....", "a....", "ab...", "abc..", "abcd.", "abcde"],
  ...["aa...", "aab..", "aabb.", "aabc.", "aabbc", "aabcd"],
  ...["aaa..", "aaab.", "aaabb", "aaabc", "aaaa.", "aaaab", "aaaaa"],
];

const UNREAD = 0xff;

/** A cache of each code's shape and commonest colour. It is filled on first use, to keep start-up quick. */
const readings = new Uint8Array(COLOR_SLOTS ** LINE_LENGTH).fill(UNREAD);

/** An index into `SHAPES`. */
export function shapeOf(code: number): number {
  return readingOf(code) >> CELL_BITS;
}

/** The commonest colour in a window. */
export function leaderOf(code: number): number {
  return readingOf(code) & COLOR_SLOTS - 1;
}

function readingOf(code: number): number {
  const reading = readings[code];
  return reading === UNREAD ? readings[code] = read(code) : reading;
}

function read(code: number): number {
  const counts = new Array<number>(COLOR_SLOTS).fill(0);
  for (let rest = code; rest > 0; rest >>= CELL_BITS) counts[rest % COLOR_SLOTS]++;
  counts[EMPTY] = 0;
  const leader = counts.indexOf(Math.max(...counts));
  let letters = "";
  counts.sort((a, b) => b - a).forEach((count, rank) => letters += "abcde".charAt(rank).repeat(count));
  return SHAPES.indexOf(letters.padEnd(LINE_LENGTH, ".")) << CELL_BITS | leader;
}
