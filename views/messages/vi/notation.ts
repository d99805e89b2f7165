import type { doubts as english } from "../en/notation.ts";

export const doubts: typeof english = {
  notACell: ({ line, text }) =>
    `dòng ${line} có “${text}”, không phải là một ô. Chỉ dán các ô của bàn thôi nhé.`,
  notAKind: ({ line, text, max }) =>
    `dòng ${line} có “${text}”. Quân và bóng phải là số nguyên từ 1 đến ${max}.`,
  uneven: ({ line, found, other, expected }) =>
    `dòng ${line} có ${found} ô, nhưng dòng ${other} có ${expected} ô.`,
  oneOrMany: ({ line, text }) =>
    `“${text}” ở dòng ${line} có thể là một ô hoặc nhiều ô. Hãy đặt dấu ngăn giữa mọi ô, hoặc bỏ hết dấu ngăn.`,
  semicolons: ({ line }) =>
    `không rõ dấu chấm phẩy ở dòng ${line} ngăn các ô hay các hàng. Hãy viết mỗi hàng một dòng.`,
  zero: ({ line }) => `dòng ${line} có số 0, trong khi ô trống đã là -1. Hãy đánh số các loại từ 1.`,
  headings: ({ line }) => `dòng ${line} trông như tiêu đề. Hãy bỏ số thứ tự hàng và cột.`,
  dashes: ({ line }) =>
    `dòng ${line} có thể là đường kẻ bảng hoặc các ô trống. Hãy xóa đi, hoặc dùng dấu chấm.`,
  brackets: ({ line }) => `dấu ngoặc hoặc dấu nháy ở dòng ${line} không đủ cặp.`,
};
