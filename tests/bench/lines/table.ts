/** One row of a Markdown table. */
export const row = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;

/** A table's headings, and the rule under them. */
export const head = (headings: readonly string[]): string =>
  `${row(headings)}\n${row(headings.map(() => "---"))}`;
