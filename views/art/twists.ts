import { KEY } from "../../core/link/stones.ts";
import { imageOf, selectorOf } from "./sprite.ts";

/** Frost along the top and in two corners, and a glint. The middle stays clear, so the tile's picture shows. */
export const ICE = [
  `<rect x="1" y="1" width="30" height="30" rx="4" fill="#8fd8ff" fill-opacity=".36" stroke="#1672b8" stroke-width="2"/>`,
  `<path d="M2 5q0-3 3-3h22q3 0 3 3v3l-2 5-2-7-3 2-2-3-3 3-3-3-3 2-3-1-2 8-3-6z" fill="#fff" stroke="#4aa8e8" stroke-width=".8"/>`,
  `<path d="M2 23l7 7H5q-3 0-3-3M30 21l-9 9h6q3 0 3-3" fill="#e6f7ff" stroke="#4aa8e8" stroke-width=".8"/>`,
].join("");

/** The back of a tile: three wisps of mist. */
export const MIST = [
  `<rect x="1" y="1" width="30" height="29.5" rx="5" fill="#6f7aa8" stroke="#c9d1ee" stroke-width="1.2"/>`,
  `<path d="M7 10q3-3 7 0t8 0M10 16q3-3 7 0t8 0M7 22q3-3 7 0t8 0" fill="none" stroke="#e4e9fb" stroke-width="2" stroke-linecap="round"/>`,
].join("");

/** A dark frame with a padlock in one corner, which leaves the tile's picture clear. */
export const LOCK = [
  `<rect x="1.5" y="1.5" width="29" height="28.5" rx="4.5" fill="#30261c" fill-opacity=".22" stroke="#3b3128" stroke-width="2.5"/>`,
  `<path d="M22 23v-3a3 3 0 0 1 6 0v3" fill="none" stroke="#fff" stroke-width="3.6"/>`,
  `<path d="M22 23v-3a3 3 0 0 1 6 0v3" fill="none" stroke="#2b2118" stroke-width="1.8"/>`,
  `<rect x="19" y="22" width="12" height="9.3" rx="2" fill="#ffc933" stroke="#2b2118" stroke-width="1.3"/>`,
  `<path d="M25 25.2v3" stroke="#2b2118" stroke-width="2" stroke-linecap="round"/>`,
].join("");

const KEY_PICTURE = [
  `<g fill="none" stroke-linecap="round" stroke="#ffd23f" stroke-width="4">`,
  `<circle cx="10" cy="10" r="6"/><path d="M15 15l13 13M21 21l-4 4M26 26l-3.5 3.5"/></g>`,
].join("");

/** The keys look the same in every tile set: gold on a dark face, which no other tile has. */
export function keyCss(): string {
  return `${selectorOf("link", KEY, "::before")} { --face: #4a2470; background-image: ${
    imageOf(KEY_PICTURE)
  }; }`;
}
