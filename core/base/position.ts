import type { Board } from "./grid.ts";
import { type Cause, Refusal } from "./refusal.ts";

const KIND_MARK = /[1-9a-z]/;
const RADIX = 36;

/** A puzzle's own characters, and what a cell holds for each. */
type Marks = Readonly<Record<string, number>>;

export function refusePosition<Reason extends { cause: string } = Cause>(reason: Reason): never {
  throw new Refusal("board", reason);
}

/** The character that stands for a kind in a position. */
export function symbolOf(kind: number): string {
  return kind.toString(RADIX);
}

/** The plain text of a position, which `parsePosition` reads back. */
export function formatPosition({ cols, cells }: Board, marks: Marks = {}): string {
  const symbols = new Map([[0, "."], ...Object.entries(marks).map(([mark, kind]) => [kind, mark] as const)]);
  return Array.from(
    cells,
    (kind, cell) => (cell && cell % cols === 0 ? "/" : "") + (symbols.get(kind) ?? symbolOf(kind)),
  )
    .join("");
}

/**
 * Reads plain notation such as `12.1/..../3.23`, the form in which a game stores its position. What a player types
 * goes through `readNotation` first. Each puzzle then makes its own checks.
 */
export function parsePosition(text: string, marks: Marks = {}): Board {
  const rows = text.split("/").map((row) => [...row]);
  const cols = rows[0].length;
  const cells = rows.flatMap((characters, index) => {
    const row = index + 1;
    const kinds = characters.map((character) => marks[character] ?? kindOf(character, row));
    if (kinds.length !== cols) refusePosition({ cause: "ragged", row, found: kinds.length, expected: cols });
    return kinds;
  });
  return { rows: rows.length, cols, cells: Uint8Array.from(cells) };
}

function kindOf(character: string, row: number): number {
  if (character === ".") return 0;
  if (KIND_MARK.test(character)) return parseInt(character, RADIX);
  return refusePosition({ cause: "character", row, character });
}
