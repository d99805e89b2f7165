/**
 * How open the space around a cell is. An open side is an empty neighbour, and a join is an empty diagonal cell between
 * two open sides. Open sides that are not joined make the cell a passage, which one new ball can close.
 */
export const SURROUNDINGS: readonly string[] = [
  "0 open sides",
  "1 open side",
  ...["2 open sides, 0 joins", "2 open sides, 1 join"],
  ...["3 open sides, 0 joins", "3 open sides, 1 join", "3 open sides, 2 joins"],
  ...["4 open sides, 0 joins", "4 open sides, 1 join", "4 open sides, 2 joins"],
  ...["4 open sides, 3 joins", "4 open sides, 4 joins"],
];

const FIRST_WITH_SIDES = [0, 1, 2, 4, 7];

/** A ring is a cell's eight neighbours as bits, clockwise from above, set where the neighbour is empty. */
const RINGS = Uint8Array.from(Array(256).keys());

const isOpen = (ring: number, place: number): boolean => (ring >> place % 8 & 1) === 1;
const openSides = (ring: number): number[] => [0, 2, 4, 6].filter((side) => isOpen(ring, side));

/** For each ring, how many of its four sides are open. */
export const OPEN_SIDES_OF_RING: Uint8Array = RINGS.map((ring) => openSides(ring).length);

/** For each ring, an index into `SURROUNDINGS`. */
export const SURROUNDING_OF_RING: Uint8Array = RINGS.map((ring) => {
  const sides = openSides(ring);
  const joins = sides.filter((side) => isOpen(ring, side + 1) && isOpen(ring, side + 2));
  return FIRST_WITH_SIDES[sides.length] + joins.length;
});
