import { type Item, ITEMS } from "../../core/base/combat.ts";
import { imageOf } from "./sprite.ts";

const FLAKE_ARM = "M16 16V3M12.5 5.5l3.5 3.5 3.5-3.5";
const FLAKE = [0, 60, 120, 180, 240, 300]
  .map((angle) => `<path d="${FLAKE_ARM}" transform="rotate(${angle} 16 16)"/>`).join("");

/** Battle's items, each on 32 × 32. They differ in outline as well as in colour. */
const DRAWINGS: Readonly<Record<Item, string>> = {
  block:
    `<g stroke="#7a3410" stroke-width="1.5"><rect x="2" y="17" width="14" height="12" rx="2" fill="#e8763a"/>
    <rect x="16" y="17" width="14" height="12" rx="2" fill="#d45f26"/>
    <rect x="9" y="5" width="14" height="12" rx="2" fill="#f59a52"/></g>
    <path d="M12 8.500h5M5 20.500h5M19 20.500h5" stroke="#ffe2c2" stroke-width="1.5" stroke-linecap="round"/>`,
  freeze:
    `<g fill="none" stroke="#1a9be8" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">${FLAKE}</g>
    <circle cx="16" cy="16" r="3.4" fill="#d8f4ff" stroke="#1a9be8" stroke-width="1.5"/>`,
  scramble:
    `<g fill="none" stroke-linecap="round" stroke-width="4"><path d="M5 6h23M10 19h11" stroke="#a04fe0"/>
    <path d="M5 12.500h18M16 25h5" stroke="#c88af5"/><path d="M16.5 29.500h.5" stroke="#a04fe0" stroke-width="3"/></g>`,
  shield:
    `<path d="M16 2l12 4v9c0 7-5 12-12 15C9 27 4 22 4 15V6z" fill="#ffc21a" stroke="#8a5a00" stroke-width="1.5"
    stroke-linejoin="round"/><path d="M16 6l8.5 2.800V15c0 5-3.5 8.7-8.5 11z" fill="#e89a00"/>
    <path d="M16 6L7.5 8.800V15c0 5 3.5 8.7 8.5 11z" fill="#ffe382"/>`,
  bomb: `<path d="M19 12q3-7 7-6" fill="none" stroke="#b08a58" stroke-width="2.2"/>
    <circle cx="14" cy="19.5" r="10.5" fill="#3b3f4d" stroke="#9aa0b4" stroke-width="1.2"/>
    <path d="M8 18a6 6 0 0 1 4-4.5" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round"/>
    <path d="M26 1l1.3 3.200L31 5.500l-3.5 1.500L26.5 11 25 7.2 21.5 5.5 25 4z" fill="#ff5a1f"/>`,
};

/** A style sheet that gives each `data-item` its picture. */
export const ITEM_PICTURES: string = ITEMS
  .map((item) => `[data-item="${item}"] { background-image: ${imageOf(DRAWINGS[item])}; }`).join("\n");
