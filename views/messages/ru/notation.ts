import type { doubts as english } from "../en/notation.ts";
import { count } from "./language.ts";

export const doubts: typeof english = {
  notACell: ({ line, text }) =>
    `в строке ${line} есть «${text}», а это не клетка. Вставьте только клетки поля.`,
  notAKind: ({ line, text, max }) => `в строке ${line} есть «${text}», а нужны целые числа от 1 до ${max}.`,
  uneven: ({ line, found, other, expected }) =>
    `в строке ${line} — ${count(found, "cell")}, а в строке ${other} — ${expected}.`,
  oneOrMany: ({ line, text }) =>
    `непонятно, «${text}» в строке ${line} — одна клетка или несколько. Поставьте разделители между всеми клетками или уберите их совсем.`,
  semicolons: ({ line }) =>
    `точки с запятой в строке ${line} могут разделять и клетки, и ряды. Начинайте каждый ряд с новой строки.`,
  zero: ({ line }) => `в строке ${line} есть 0, хотя пустые клетки обозначены как -1. Нумеруйте виды с 1.`,
  headings: ({ line }) => `строка ${line} похожа на заголовок. Уберите номера рядов и столбцов.`,
  dashes: ({ line }) =>
    `строка ${line} может быть и линейкой таблицы, и пустыми клетками. Уберите её или поставьте точки.`,
  brackets: ({ line }) => `в строке ${line} есть непарные скобки или кавычки.`,
};
