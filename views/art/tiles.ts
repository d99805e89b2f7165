import type { ChapterSet } from "../../core/link/journey/tile_sets.ts";
import { PICTURE_SETS, type PictureSet } from "./picture_sets.ts";
import * as pictures from "./pictures.ts";
import { pictureRules } from "./sprite.ts";

/** A chapter's tiles have a lower edge in its own colour. Their faces stay ivory, because other tints have meanings. */
const EDGES: Readonly<Record<ChapterSet, string>> = {
  garden: "#8fbf5a",
  mountain: "#8fa9a3",
  river: "#5aaed0",
  town: "#d9694c",
  desert: "#dba050",
  sky: "#7f86d0",
  glacier: "#a9c4d9",
  forest: "#a47cc4",
  castle: "#d9ab2e",
};

/** With `kinds`, only that many of the set's pictures. */
export function tilePicturesCss(set: PictureSet = "pictures", kinds?: number): string {
  const rules = pictureRules("link", PICTURE_SETS[set].slice(0, kinds).map((name) => pictures[name].body));
  return set === "pictures" ? rules : `${rules}\n.link { --ivory-edge: ${EDGES[set]}; }`;
}

/** A preview's size in its own units: four tiles of 40 × 44, with a gap of 2 between them. */
export const PREVIEW = { tiles: 4, step: 42, width: 166, height: 44 };

/** A set's first tiles as one small image, so that a page can show every set without loading any. */
export function previewSvg(set: ChapterSet): string {
  const tiles = PICTURE_SETS[set].slice(0, PREVIEW.tiles).map((name, index) =>
    `<g transform="translate(${index * PREVIEW.step})"><rect width="40" height="44" rx="7" fill="${
      EDGES[set]
    }"/>` +
    `<rect x=".5" y=".5" width="39" height="39" rx="6.5" fill="#fffaec"/>` +
    `<g transform="translate(4 4)">${pictures[name].body}</g></g>`
  );
  const box = `0 0 ${PREVIEW.width} ${PREVIEW.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${tiles.join("")}</svg>`;
}
