import { chapters, stages } from "./stages.ts";

export const journey = {
  chapters,
  stages,
  title: "Journey",
  about: "Ninety short boards, each a picture, on a road from a garden to the moon and beyond.",
  chapter: (n: number) => `Chapter ${n}`,
  stage: (n: number) => `Stage ${n}`,
  stars: (won: number, all: number) => `${won} of ${all} stars`,
  locked: "(locked)",
  play: "Play",
  map: "Map",
};
