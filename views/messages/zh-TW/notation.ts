import type { doubts as english } from "../en/notation.ts";

export const doubts: typeof english = {
  notACell: ({ line, text }) => `第 ${line} 行的「${text}」不是格子。請只貼上盤面的格子。`,
  notAKind: ({ line, text, max }) => `第 ${line} 行有「${text}」。牌或球要用 1 到 ${max} 的整數表示。`,
  uneven: ({ line, found, other, expected }) =>
    `第 ${line} 行有 ${found} 格，但第 ${other} 行有 ${expected} 格。`,
  oneOrMany: ({ line, text }) =>
    `看不出第 ${line} 行的「${text}」是一格還是好幾格。請每一格都加分隔符號，或全部不加。`,
  semicolons: ({ line }) => `看不出第 ${line} 行的分號是分隔格子還是分隔列。請每一列各寫一行。`,
  zero: ({ line }) => `空格已經用 -1 表示，第 ${line} 行卻還有 0。種類請從 1 開始編號。`,
  headings: ({ line }) => `第 ${line} 行看起來是標題。請拿掉列和欄的編號。`,
  dashes: ({ line }) => `看不出第 ${line} 行是表格的框線還是空格。請刪掉，或改用「.」。`,
  brackets: ({ line }) => `第 ${line} 行的括號或引號沒有成對。`,
};
