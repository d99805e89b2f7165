import type { journey as english } from "../en/journey.ts";
import { chapters, stages } from "./stages.ts";

export const journey: typeof english = {
  chapters,
  stages,
  title: "旅程",
  about: "九十個小盤面，一站一幅圖，從花園一路走到月亮，再走向更遠的地方。",
  chapter: (n) => `第 ${n} 章`,
  stage: (n) => `第 ${n} 站`,
  stars: (won, all) => `${all} 顆星拿到 ${won} 顆`,
  locked: "（未解鎖）",
  play: "出發",
  map: "地圖",
};
