/**
 * A board uses kinds 1 to n, so the set is mixed: the first few differ at a glance, and the first 21 have all
 * the winds and dragons. Each number is a face's place in the usual order: dots from 0, bamboo from 9,
 * characters from 18, winds from 27, dragons from 31, and flowers and seasons from 34.
 */
// deno-fmt-ignore
const ORDER = [
  0, 31, 10, 18, 32, 27, 4, 9, 33, 22, 28, 2, 13, 29, 20, 30, 1, 11, 19, 3, 12,
  21, 5, 14, 23, 6, 15, 24, 7, 16, 25, 8, 17, 26, 34, 35, 36, 37, 38, 39,
];

/** Rearranges a list from the usual order into that of the kinds. */
export function byKind<Faces extends unknown[]>(faces: readonly [...Faces]): Faces {
  return ORDER.map((place) => faces[place]) as Faces;
}
