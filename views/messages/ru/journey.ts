import type { journey as english } from "../en/journey.ts";
import { genitive } from "./language.ts";
import { chapters, stages } from "./stages.ts";

export const journey: typeof english = {
  chapters,
  stages,
  title: "Путешествие",
  about: "Девяносто небольших полей-картинок на пути из сада до Луны и дальше.",
  chapter: (n) => `Глава ${n}`,
  stage: (n) => `Этап ${n}`,
  stars: (won, all) => `${won} из ${genitive(all, "звезды", "звёзд")}`,
  locked: "(закрыто)",
  play: "Играть",
  map: "Карта",
};
