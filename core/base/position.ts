import type { Board } from "./grid.ts";
import { type Cause, Refusal } from "./refusal.ts";

const ROW_BREAK = /[/\n\r\u0085\u2028\u2029]/;
/** Spaces, commas and semicolons, the Chinese list comma, and marks that no one can see. */
const FILLER = /[\s,;、\p{Cf}]/gu;
/** A Chinese keyboard types 。 for a full stop. */
const EMPTY_MARK = /[.。]/;
const KIND_MARK = /[0-9a-z]/;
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

/** Reads a position such as `12.1/..../3.23`, however it was typed. Each puzzle then adds its own demands. */
export function parsePosition(text: string, marks: Marks = {}): Board {
  // One character at a time, or a tower of accents would take long to normalise.
  const plain = text.replace(/\P{ASCII}/gu, (character) => character.normalize("NFKC"));
  const rows = plain.toLowerCase().split(ROW_BREAK)
    .map((row) => [...row.replace(FILLER, "")])
    .filter((row) => row.length > 0);
  if (rows.length === 0) refusePosition({ cause: "noCells" });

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
  if (EMPTY_MARK.test(character)) return 0;
  if (KIND_MARK.test(character)) return parseInt(character, RADIX);
  return refusePosition({ cause: "character", row, character });
}
