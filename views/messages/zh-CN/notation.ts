import type { doubts as english } from "../en/notation.ts";

export const doubts: typeof english = {
  notACell: ({ line, text }) => `第 ${line} 行的“${text}”不是格子。请只粘贴棋盘上的格子。`,
  notAKind: ({ line, text, max }) => `第 ${line} 行有“${text}”。编号须是从 1 开始的整数，不能超过 ${max}。`,
  uneven: ({ line, found, other, expected }) =>
    `第 ${line} 行有 ${found} 格，而第 ${other} 行有 ${expected} 格。`,
  oneOrMany: ({ line, text }) =>
    `第 ${line} 行的“${text}”分不清是一格还是几格。请在格子之间都加分隔符，或都不加。`,
  semicolons: ({ line }) => `第 ${line} 行的分号分不清是隔开格子还是隔开行。请每排单独写一行。`,
  zero: ({ line }) => `空位已用 -1 表示，第 ${line} 行却还有 0。图案请从 1 开始编号。`,
  headings: ({ line }) => `第 ${line} 行像是表头，请去掉行号和列号。`,
  dashes: ({ line }) => `第 ${line} 行分不清是表格的分隔线还是空位。请删掉，或改用“.”。`,
  brackets: ({ line }) => `第 ${line} 行的括号或引号没有配对。`,
};
