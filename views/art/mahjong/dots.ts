import { BLUE, GREEN, IVORY, RED } from "./palette.ts";

type Dot = readonly [x: number, y: number, color: string];

/** Each dot is a coin: a thick ring round a spot. */
function dots(radius: number, places: readonly Dot[]): string {
  const coin = `
    <g id="coin" transform="scale(${radius / 10})">
      <circle r="10"/><circle r="4.6" fill="none" stroke="${IVORY}" stroke-width="2"/>
    </g>`;
  const coins = places.map(([x, y, color]) => `<use href="#coin" fill="${color}" x="${x}" y="${y}"/>`);
  return `<defs>${coin}</defs>${coins.join("")}`;
}

function row(xs: readonly number[], y: number, color: string): Dot[] {
  return xs.map((x) => [x, y, color]);
}

function corners(margin: number): Dot[] {
  const [near, far] = [margin, 100 - margin];
  return [[near, near, BLUE], [far, near, GREEN], [near, far, GREEN], [far, far, BLUE]];
}

/** The one is a rosette that fills the face. Its beads and petals are the dashes of a circle. */
const ROSETTE = `
  <g transform="translate(50 50)" stroke-linecap="round">
    <circle r="46" fill="${GREEN}"/>
    <circle r="37.5" fill="none" stroke="${IVORY}" stroke-width="7" stroke-dasharray="0 14.73"/>
    <circle r="27" fill="${RED}" stroke="${IVORY}" stroke-width="5"/>
    <circle r="14" fill="none" stroke="${IVORY}" stroke-width="8" stroke-dasharray="0 11"/>
    <circle r="5" fill="${IVORY}"/>
  </g>`;

const PAIR = [34, 66];
const TRIPLE = [18, 50, 82];

export const DOTS: readonly string[] = [
  ROSETTE,
  dots(22, [[50, 26, GREEN], [50, 74, BLUE]]),
  dots(18, [[21, 21, BLUE], [50, 50, RED], [79, 79, GREEN]]),
  dots(20, corners(27)),
  dots(17, [...corners(22), [50, 50, RED]]),
  dots(14.5, [...row(PAIR, 16, GREEN), ...row(PAIR, 54, RED), ...row(PAIR, 84, RED)]),
  dots(13, [[21, 14, GREEN], [50, 23, GREEN], [79, 32, GREEN], ...row(PAIR, 59, RED), ...row(PAIR, 86, RED)]),
  dots(12, [12, 37, 63, 88].flatMap((y) => row(PAIR, y, BLUE))),
  dots(14.5, [...row(TRIPLE, 18, BLUE), ...row(TRIPLE, 50, RED), ...row(TRIPLE, 82, GREEN)]),
];
