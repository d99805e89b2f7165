/** The paints of a traditional set, dark enough to read on a tile that is selected or hinted. */
export const RED = "#cc1f26";
export const GREEN = "#0b7a3b";
export const BLUE = "#17479e";
export const INK = "#14204a";
export const IVORY = "#fffaec";
