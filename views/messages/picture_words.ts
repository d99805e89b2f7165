import { forEachSet, type Picture, PICTURE_SETS, type PictureSet } from "../art/picture_sets.ts";
import { pieces, type PieceWords } from "./helpers.ts";

export type PictureNames = Readonly<Record<Picture, string>>;

/**
 * The words for each set's tiles, by kind. `labels` has one character for each tile of the usual set. The chapters'
 * sets use the same characters, unless `labelsFor` makes others from a set's names.
 */
export function pictureWords(
  names: PictureNames,
  labels: string,
  labelsFor: (names: readonly string[]) => string = () => labels,
): Record<PictureSet, readonly PieceWords[]> {
  return forEachSet((set) => {
    const namesInSet = PICTURE_SETS[set].map((picture) => names[picture]);
    return pieces(namesInSet, set === "pictures" ? labels : labelsFor(namesInSet));
  });
}

/** These end many Chinese nouns and say nothing about them, as in 兔子 and 斧头. */
const EMPTY_ENDINGS = "子头頭";

/**
 * Labels each Chinese name with one of its own characters: the last one that is still free, because a noun's ending
 * says most about it.
 */
export function charactersFrom(names: readonly string[]): string {
  return names.reduce((labels, name) => {
    const free = [...name].filter((character) => !labels.includes(character));
    return labels + (free.findLast((character) => !EMPTY_ENDINGS.includes(character)) ?? free[0] ?? name[0]);
  }, "");
}
