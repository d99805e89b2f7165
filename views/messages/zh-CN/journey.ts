import type { journey as english } from "../en/journey.ts";
import { chapters, stages } from "./stages.ts";

export const journey: typeof english = {
  chapters,
  stages,
  title: "旅程",
  about: "九十个小关卡，一关一幅画，从江南园林走到月宫，再一路走到宝藏城堡。",
  chapter: (n) => `第 ${n} 章`,
  stage: (n) => `第 ${n} 关`,
  stars: (won, all) => `已得 ${won} 颗星，共 ${all} 颗`,
  locked: "（未解锁）",
  play: "出发",
  map: "地图",
};
