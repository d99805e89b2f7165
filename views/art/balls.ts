import { imageOf, selectorOf } from "./sprite.ts";

type Shades = readonly [light: string, body: string, dark: string];

interface Ball {
  readonly shades: Shades;
  readonly ink: string;
  readonly shape: string;
}

const SHAPES = {
  heart: "M16 23.5C7 17.5 8 10.5 12.5 10.5Q15 10.5 16 13Q17 10.5 19.5 10.5C24 10.5 25 17.5 16 23.5Z",
  star: "M16 8.5l2.3 5.2 5.6.6-4.2 3.7 1.2 5.5-4.9-2.8-4.9 2.8 1.2-5.5-4.2-3.7 5.6-.6Z",
  triangle: "M16 9.5l7 12H9Z",
  diamond: "M16 8.5l5.5 8-5.5 8-5.5-8Z",
  ring: "M16 10a6.5 6.5 0 1 0 .01 0ZM16 12.7a3.8 3.8 0 1 1-.01 0Z",
  square: "M11 11.5h10v10H11Z",
  cross: "M14.5 9.5h3V15H23v3h-5.5v5.5h-3V18H9v-3h5.5Z",
};

/** By colour. Each has a shape of its own, so that no one needs to tell the colours apart. */
const BALLS: readonly Ball[] = [
  { shades: ["#ff8d85", "#e3262f", "#8d0c1c"], ink: "#fff", shape: SHAPES.heart },
  { shades: ["#fff8b8", "#ffd521", "#c28f00"], ink: "#7a4d00", shape: SHAPES.star },
  { shades: ["#8be88f", "#1fa344", "#0a5a26"], ink: "#fff", shape: SHAPES.triangle },
  { shades: ["#86adff", "#2459e0", "#10267f"], ink: "#fff", shape: SHAPES.diamond },
  { shades: ["#e6a3ff", "#a23ad6", "#54127e"], ink: "#fff", shape: SHAPES.ring },
  { shades: ["#ffc98a", "#ff841a", "#b04500"], ink: "#fff", shape: SHAPES.square },
  { shades: ["#d8fdff", "#4fdcec", "#128ea6"], ink: "#07505f", shape: SHAPES.cross },
];

/** The same seven colours, spread further in lightness, since no symbol helps to tell them apart. */
const PLAIN_SHADES: readonly Shades[] = [
  ["#ff6b6b", "#d10f24", "#7d0618"],
  ["#fffcd0", "#ffe62e", "#d1a900"],
  BALLS[2].shades,
  ["#7fa8ff", "#2158f0", "#122b99"],
  ["#f3c2ff", "#c45cf0", "#74209f"],
  ["#ffcf94", "#ff8a14", "#c75600"],
  ["#e6feff", "#66e6f2", "#1a9fb5"],
];

function sphere([light, body, dark]: Shades): string {
  return `
    <radialGradient id="glass" cx=".36" cy=".28" r=".78">
      <stop stop-color="${light}"/><stop offset=".45" stop-color="${body}"/><stop offset="1" stop-color="${dark}"/>
    </radialGradient>
    <ellipse cx="16" cy="29" rx="10.5" ry="2.5" opacity=".2"/>
    <circle cx="16" cy="15.7" r="14" fill="url(#glass)"/>
    <ellipse cx="10" cy="7" rx="4.2" ry="2.1" transform="rotate(-35 10 7)" fill="#fff" opacity=".7"/>`;
}

function draw({ shades, ink, shape }: Ball): string {
  return `${sphere(shades)}
    <path d="${shape}" fill="${ink}" stroke="${ink}" stroke-linejoin="round" opacity=".92"/>`;
}

/** One drawing serves a colour's balls, its small ball on a landing cell, and its faint one on a tapped target. */
function ballRules(drawings: readonly string[]): string {
  return drawings.map((drawing, index) => {
    const color = index + 1;
    const selectors = [
      selectorOf("lines", color, "::before"),
      `.lines [data-landing="${color}"]::before`,
      `.lines [data-incoming="${color}"]::after`,
    ];
    return `${selectors.join(", ")} { background-image: ${imageOf(drawing)}; }`;
  }).join("\n");
}

export function ballPicturesCss(): string {
  return ballRules(BALLS.map(draw));
}

/** The balls without their symbols. */
export function plainBallsCss(): string {
  return ballRules(PLAIN_SHADES.map(sphere));
}
