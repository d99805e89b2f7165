/** Selects a kind's cells, and its `data-face` pieces outside the cells: a fading tile, a previewed ball. */
export function selectorOf(puzzle: string, kind: number, pseudoElement = ""): string {
  return ["kind", "face"].map((name) => `.${puzzle} [data-${name}="${kind}"]${pseudoElement}`).join(", ");
}

/** A 32 × 32 drawing as a CSS image. */
export function imageOf(drawing: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${drawing}</svg>`;
  const address = svg.replaceAll('"', "'").replace(/\s+/g, " ").replace(/[%#<>]/g, encodeURIComponent);
  return `url("data:image/svg+xml,${address}")`;
}

/**
 * A style sheet that gives each kind its 32 × 32 drawing. It is fetched once, so a cell's markup needs only its
 * kind. The drawing is not put in a custom property, which the browser would parse again for every cell.
 */
export function pictureRules(puzzle: string, drawings: readonly string[]): string {
  return drawings.map((drawing, index) =>
    `${selectorOf(puzzle, index + 1, "::before")} { background-image: ${imageOf(drawing)}; }`
  ).join("\n");
}
