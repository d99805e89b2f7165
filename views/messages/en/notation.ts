import type { DoubtCause } from "../../../core/base/doubt.ts";
import type { CauseWords } from "../helpers.ts";
import { count } from "./language.ts";

/** Why a pasted position is not read. */
export const doubts: CauseWords<DoubtCause> = {
  notACell: ({ line, text }) =>
    `line ${line} has “${text}”, which is not a cell. Paste only the board's cells.`,
  notAKind: ({ line, text, max }) =>
    `line ${line} has “${text}”. Pieces are whole numbers from 1, and none is above ${max}.`,
  uneven: ({ line, found, other, expected }) =>
    `line ${line} has ${count(found, "cell")}, but line ${other} has ${expected}.`,
  oneOrMany: ({ line, text }) =>
    `“${text}” on line ${line} could be one cell or several. Put separators between all cells, or between none.`,
  semicolons: ({ line }) =>
    `the semicolons on line ${line} could part cells or rows. Give each row its own line.`,
  zero: ({ line }) => `line ${line} has a 0, though -1 marks the empty cells. Number the kinds from 1.`,
  headings: ({ line }) => `line ${line} looks like headings. Leave out the numbers of rows and columns.`,
  dashes: ({ line }) => `line ${line} could be a table's rule or empty cells. Take it out, or use dots.`,
  brackets: ({ line }) => `the brackets or quotes on line ${line} do not pair up.`,
};
