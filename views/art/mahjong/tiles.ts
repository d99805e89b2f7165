import { pictureRules } from "../sprite.ts";
import { BAMBOO } from "./bamboo.ts";
import { CHARACTERS } from "./characters.ts";
import { DOTS } from "./dots.ts";
import { FLOWERS_AND_SEASONS } from "./flowers.ts";
import { DRAGONS, WINDS } from "./honors.ts";
import { byKind } from "./order.ts";

/** By kind, each on a 100 × 100 grid. Characters are drawn, not typed, so that no font is needed. */
const FACES = byKind([...DOTS, ...BAMBOO, ...CHARACTERS, ...WINDS, ...DRAGONS, ...FLOWERS_AND_SEASONS]);

export function mahjongPicturesCss(): string {
  return [
    ".link :is([data-kind], [data-face])::before { background-size: auto 92%; }",
    pictureRules("link", FACES.map((face) => `<g transform="scale(.32)">${face}</g>`)),
  ].join("\n");
}
