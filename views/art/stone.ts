import { imageOf } from "./sprite.ts";

/** A boulder, its shaded side, its lit top and some moss. Its greys show on the felt by day and by night. */
const ROCK = [
  `<path d="M1 24l1-12q1-7 7-9l11-2q7 1 9 8l2 14q0 8-7 8H8q-7 0-7-7" fill="#626d78" stroke="#233"/>`,
  `<path d="M2 12l20-2 1 12-9 6-12-3z" fill="#8b949b"/>`,
  `<path d="M2 12q1-7 7-9l11-2q6 1 8 7l-7 4-10 3z" fill="#b4babc"/>`,
  `<path d="M1 23q4-4 7 2 6-2 8 6H8q-7 0-7-8" fill="#7a4"/>`,
].join("");

export function stoneCss(): string {
  const picture = imageOf(ROCK);
  return `.link [data-stone]::before { content: ""; position: absolute; inset: 0; background: ${picture}; }`;
}
