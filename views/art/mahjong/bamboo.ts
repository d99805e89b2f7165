import { brush } from "./brush.ts";
import { BLUE, GREEN, INK, IVORY, RED } from "./palette.ts";

type Stick = readonly [x: number, y: number, color: string, tilt?: number];

/** Each stick is a cane with a groove, and a knot at its middle and at either end. */
function sticks(length: number, width: number, places: readonly Stick[]): string {
  const end = length / 2 - 3;
  const knots = [-end, 0, end].map((y) => `M${1 - width / 2} ${y}h${width - 2}`).join("");
  const cane = `
    <g id="cane" stroke-linecap="round">
      <path d="M0 ${-end}V${end}" stroke-width="${width}" stroke-linecap="butt"/>
      <path d="M0 ${2 - end}V${end - 2}" stroke="${IVORY}" stroke-width="2.5"/>
      <path d="${knots}" stroke-width="6"/>
    </g>`;
  const canes = places.map(([x, y, color, tilt]) => {
    const turn = tilt ? ` transform="rotate(${tilt} ${x} ${y})"` : "";
    return `<use href="#cane" stroke="${color}" x="${x}" y="${y}"${turn}/>`;
  });
  return `<defs>${cane}</defs>${canes.join("")}`;
}

function grid(xs: readonly number[], ys: readonly number[], color = GREEN): Stick[] {
  return ys.flatMap((y) => xs.map((x): Stick => [x, y, color]));
}

/** The one is a sparrow with a long tail, on a cane. */
const BIRD = [
  brush(GREEN, "54,58,10 72,72,10 95,76,2\n50,60,10 57,80,10 68,97,2"),
  brush(RED, "52,60,8 69,80,10 89,93,2\n33,14,5 41,6,6 53,5,2"),
  `<path d="M35 62l-3 18M43 64l-2 16" stroke="${RED}" stroke-width="4"/>`,
  brush(GREEN, "7,84,7 26,82,5 46,82,7"),
  `<path d="M19 17L4 25l15 5z" fill="${RED}"/>`,
  `<path d="M18 28C12 8 44 4 45 25q16 12 19 39C34 76 12 56 20 36z" fill="${GREEN}"/>`,
  `<path d="M24 37q-2 22 20 26-14-10-14-26z" fill="${IVORY}"/>`,
  `<path d="M37 38q24-16 55-12-5 9-14 11l8 3q-6 7-16 7l6 4Q46 64 37 38z" fill="${BLUE}"
    stroke="${IVORY}" stroke-width="2"/>`,
  `<circle cx="29" cy="22" r="4" fill="${INK}" stroke="${IVORY}" stroke-width="3"/>`,
].join("");

const TWO_ROWS = [25, 75];
const THREE_ROWS = [16, 50, 84];
const THREE_COLUMNS = [21, 50, 79];

/** A W over an M. */
const EIGHT: readonly Stick[] = [
  ...grid([17, 83], TWO_ROWS),
  [35, 27, GREEN, 43],
  [65, 27, GREEN, -43],
  [35, 73, GREEN, -43],
  [65, 73, GREEN, 43],
];

export const BAMBOO: readonly string[] = [
  BIRD,
  sticks(43, 17, [[50, 25, BLUE], [50, 75, GREEN]]),
  sticks(43, 17, [[50, 25, BLUE], ...grid([27, 73], [75])]),
  sticks(43, 17, grid([29, 71], TWO_ROWS)),
  sticks(43, 15, [...grid([20, 80], TWO_ROWS), [50, 50, RED]]),
  sticks(43, 15, grid(THREE_COLUMNS, TWO_ROWS)),
  sticks(28, 15, [[50, 16, RED], ...grid(THREE_COLUMNS, [50, 84])]),
  sticks(43, 11, EIGHT),
  sticks(28, 15, [...grid([21, 79], THREE_ROWS), ...grid([50], THREE_ROWS, RED)]),
];
