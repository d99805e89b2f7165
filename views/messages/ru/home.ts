import type { home as english } from "../en/home.ts";
import { intl } from "./language.ts";

export const home: typeof english = {
  custom: "Своя игра",
  places: "Другие страницы",
  more: { title: "Ещё", note: "Задачи дня и другие режимы", me: "История и рекорды" },
  tiles: (tiles) => intl.count(tiles, "плитка", "плитки", "плиток"),
  casual: {
    about: "Без таймера. Подсказки, перемешивание и отмена ходов бесплатны. Выберите поле.",
    sizes: { small: "Малое", medium: "Среднее", large: "Большое" },
  },
  notes: {
    basic: "5 минут",
    casual: "Без таймера",
    levels: "25 полей",
    shisen: "На скорость",
    endgame: "На расчёт",
    standard: "Обычные",
    small: "Побыстрее",
    ninetyEight: "Те самые",
    daily: "Каждый день",
  },
  daily: {
    finished: (done, all) => `Сегодня сыграно ${done} из ${all}`,
    done: "Сыграно",
  },
  run: {
    continue: "Продолжить марафон",
    another: "Начать новый марафон",
    here: "(вы сейчас здесь)",
  },
  shisen: {
    about:
      "«Коннект» с плитками маджонга, на скорость. С подсказкой, перемешиванием или отменой хода партия идёт вне зачёта.",
    tiles: "Плитки",
    shifts: { down: "Падают", none: "На месте" },
    ranked: "Таблица лидеров есть у обычного поля с падающими плитками",
  },
};
