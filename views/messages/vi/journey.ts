import type { journey as english } from "../en/journey.ts";
import { chapters, stages } from "./stages.ts";

export const journey: typeof english = {
  chapters,
  stages,
  title: "Hành trình",
  about: "Chín mươi chặng ngắn, mỗi chặng một bức hình, từ khu vườn lên cung trăng và còn xa hơn nữa.",
  chapter: (n) => `Chương ${n}`,
  stage: (n) => `Chặng ${n}`,
  stars: (won, all) => `${won} trên ${all} sao`,
  locked: "(chưa mở)",
  play: "Chơi",
  map: "Bản đồ",
};
