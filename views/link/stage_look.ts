import { CHAPTERS, STAGES_PER_CHAPTER } from "../../core/link/journey/stages.ts";
import type { ChapterSet } from "../../core/link/journey/tile_sets.ts";
import css from "../../static/css/backdrop.css" with { type: "text" };
import { type Asset, styleSheet } from "../assets.ts";
import { chapterStyle } from "./map_art.tsx";
import type { Ui } from "../ui.ts";

/** A stage of the Journey has its chapter's backdrop and tiles. */

const BACKDROPS = CHAPTERS.map((id, chapter) =>
  styleSheet(`${id}-backdrop.css`, `body { ${chapterStyle(chapter)}; }`, css)
);

function chapterOf(stage: number): number {
  return Math.floor((stage - 1) / STAGES_PER_CHAPTER);
}

export function backdropOf(stage: number): Asset {
  return BACKDROPS[chapterOf(stage)];
}

/** Easy mode has no chapter's set, because pictures that never change are easier to learn. */
export function tilesOfStage({ settings }: Ui, stage: number | undefined): ChapterSet | undefined {
  return stage && settings.easy === "off" ? CHAPTERS[chapterOf(stage)] : undefined;
}
