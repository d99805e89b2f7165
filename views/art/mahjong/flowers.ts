import { brush } from "./brush.ts";
import { GREEN, IVORY, RED } from "./palette.ts";

const BARK = "#5b3420";
const POLLEN = "#ffd23f";

/** Repeats a petal, drawn upwards from the origin, evenly round a centre. */
function whorl(x: number, y: number, count: number, petal: string, paint: string): string {
  const petals = Array.from(
    { length: count },
    (_, index) => `<path d="${petal}" transform="rotate(${index * 360 / count})"/>`,
  );
  return `<g transform="translate(${x} ${y})" ${paint}>${petals.join("")}</g>`;
}

function spot(x: number, y: number, radius: number, color: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"/>`;
}

const PLUM = [
  brush(BARK, "9,93,11 26,72,8 50,50,6\n24,75,6 50,84,5 80,82,3\n24,75,6 13,56,5 12,36,3"),
  whorl(59, 39, 5, "M0 0C-34-44 34-44 0 0", `fill="#e8337c" stroke="#e8337c" stroke-width="4"`),
  whorl(59, 39, 5, "M0 0v-17", `stroke="${IVORY}" stroke-width="3" stroke-linecap="round"`),
  spot(59, 39, 7, POLLEN),
  spot(82, 83, 8, "#e8337c"),
  spot(12, 33, 7, "#e8337c"),
].join("");

const ORCHID = [
  brush(GREEN, "46,95,5 26,68,9 4,64,2\n52,95,5 74,68,9 97,66,2\n49,95,5 51,70,4 50,45,4"),
  whorl(50, 39, 5, "M0 0Q-20-20 0-38 20-20 0 0", `fill="#7a35c2"`),
  spot(50, 40, 8, IVORY),
  spot(50, 42, 5, POLLEN),
].join("");

const CHRYSANTHEMUM = [
  brush(GREEN, "50,95,3 29,87,14 8,80,2\n50,95,3 71,87,14 92,80,2\n50,95,5 50,80,5 50,60,5"),
  whorl(50, 42, 12, "M0 0C-22-50 22-50 0 0", `fill="#ffc21a" stroke="#b86a00" stroke-width="2.5"`),
  spot(50, 42, 11, "#a34a00"),
].join("");

const SUMMER = [
  whorl(50, 38, 12, "M-4-25l4-12 4 12", `fill="#f07d12"`),
  spot(50, 38, 21, RED),
  `<path d="M8 79q10-8 21 0t21 0 21 0 21 0M8 92q10-8 21 0t21 0 21 0 21 0" fill="none" stroke="#128ea6"
    stroke-width="7" stroke-linecap="round"/>`,
].join("");

const AUTUMN = `
  <g transform="rotate(15 50 50)" stroke-linecap="round" stroke-linejoin="round">
    <path fill="#e8620c" stroke="#e8620c" stroke-width="4"
      d="M50 5l9 16 7-2-3 22 12-13 3 7 14-4-5 17 5 4-18 14 7 11-31-3-31 3 7-11L8 52l5-4-5-17 14 4 3-7 12 13-3-22 7 2z"/>
    <path d="M50 95V26M24 46l26 22 26-22" fill="none" stroke="#8a2b08" stroke-width="4"/>
  </g>`;

const WINTER = whorl(
  50,
  50,
  6,
  "M0 0v-44M-11-37L0-26l11-11",
  `fill="none" stroke="#1f84d6" stroke-width="7" stroke-linecap="round"`,
);

/** Flowers and seasons by turns. Each matches only itself, so each has a colour and an outline of its own. */
export const FLOWERS_AND_SEASONS: readonly string[] = [PLUM, AUTUMN, ORCHID, WINTER, CHRYSANTHEMUM, SUMMER];
