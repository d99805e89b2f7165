import { MAX_KINDS } from "../../core/link/state.ts";
import { selectorOf } from "./sprite.ts";

/** Paper and ink, each pair at a contrast of 7:1 or more. The colour only helps to search: the character decides. */
const COLORS = [
  ["#fff", "#000"],
  ["#14213d", "#fff"],
  ["#ffe14d", "#000"],
  ["#9b1020", "#fff"],
  ["#b5ecff", "#000"],
  ["#0b5730", "#fff"],
  ["#ffc9e3", "#000"],
];

/** Ice whitens a tile and a lock darkens it, so a held tile's character gets an outline in the colour of its paper. */
const OUTLINE = ["1.5px 0", "-1.5px 0", "0 1.5px", "0 -1.5px", "1px 1px", "-1px 1px", "1px -1px", "-1px -1px"]
  .map((offset) => `${offset} var(--face)`).join(", ");

/** The high-contrast tile set, which shows the label that each cell has anyway for text browsers. */
export function tileCharactersCss(): string {
  const rules = Array.from({ length: MAX_KINDS }, (_, index) => {
    const [paper, ink] = COLORS[index % COLORS.length];
    return `${selectorOf("link", index + 1)} { --face: ${paper}; --label: ${ink}; }`;
  });
  return [".link { --label-size: 0.58; }", `.link .held[data-kind] { text-shadow: ${OUTLINE}; }`, ...rules]
    .join("\n");
}
