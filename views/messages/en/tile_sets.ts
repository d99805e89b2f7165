import type { Words } from "../helpers.ts";
import { count } from "./language.ts";

/** The chapters' tile sets. Each is named after its chapter. */
export const tileSets = {
  title: "Tile sets",
  about: (stars: number) =>
    `Journey stars unlock these sets for all modes. You have ${
      count(stars, "star")
    }. With “Pictures”, each stage has its chapter’s set.`,
  needs: (stars: number) => count(stars, "more star"),
  unlocked: "Unlocked",
  onMap: (missing: number) => `Tile set: ${count(missing, "more star")}`,
  unlockedOnMap: "Tile set unlocked",
  won: (chapter: string) => `New tile set: ${chapter}`,
  use: "Use in all modes",
  inUse: "In use. You can change it in Settings.",
  help: (first: number, step: number) => [
    "Each chapter of the Journey has its own backdrop and tile set. If you have chosen other tiles in Settings, a stage shows those. Easy mode keeps the usual pictures.",
    `Stars unlock the sets for all modes: the first at ${
      count(first, "star")
    }, and another with every ${step} more. Choose one in Settings. Only you see it, also in a race.`,
  ],
} satisfies Words;
