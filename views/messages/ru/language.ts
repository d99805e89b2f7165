import { formatsFor } from "../formats.ts";
import type { LanguageFacts } from "../helpers.ts";

export const language: LanguageFacts = {
  name: "Русский",
  serves: [],
  previewLocale: "ru_RU",
  fonts: ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"],
  weekdays: "short",
  reservedNames: ["Админ", "Администратор", "Администрация", "Модератор", "Поддержка"],
};

export const intl = formatsFor("ru", ["one", "few", "many"]);

/** The forms of the commonest nouns after 1, 2 and 5, in the nominative. */
const NOUNS = {
  attempt: ["попытка", "попытки", "попыток"],
  ball: ["шарик", "шарика", "шариков"],
  cell: ["клетка", "клетки", "клеток"],
  day: ["день", "дня", "дней"],
  move: ["ход", "хода", "ходов"],
  pair: ["пара", "пары", "пар"],
  point: ["очко", "очка", "очков"],
  race: ["гонка", "гонки", "гонок"],
  row: ["ряд", "ряда", "рядов"],
  second: ["секунда", "секунды", "секунд"],
  star: ["звезда", "звезды", "звёзд"],
} as const;

/** A number with a noun in the nominative: "21 пара". For a masculine or neuter thing it is also the accusative. */
export function count(n: number, noun: keyof typeof NOUNS): string {
  const [one, few, many] = NOUNS[noun];
  // A fraction takes the same form as 2: "1,5 хода".
  return intl.count(n, one, few, Number.isInteger(n) ? many : few);
}

/** A number with a noun in the genitive, as after "из" or "до": "из 21 хода", "из 22 ходов". */
export function genitive(n: number, singular: string, plural: string): string {
  return intl.count(n, singular, plural, plural);
}

/** A place in a race or a table: "2-е место". */
export function nthPlace(n: number): string {
  return `${n}-е место`;
}
