import { CHAPTERS, STAGES, STAGES_PER_CHAPTER } from "../../core/link/journey/stages.ts";
import type { ChapterSet } from "../../core/link/journey/tile_sets.ts";
import css from "../../static/css/backdrop.css" with { type: "text" };
import { stoneCss } from "../art/stone.ts";
import { tilePicturesCss } from "../art/tiles.ts";
import { type Asset, asset, styleSheet } from "../assets.ts";
import type { Ui } from "../ui.ts";
import { chapterStyle } from "./map_art.tsx";
import { TILE_SHEETS, tileSetOf } from "./pieces.ts";
import { TILE_SETS_SHEET } from "./tile_sets.tsx";

/** A stage of the Journey has its chapter's backdrop and tiles. */

/** A chapter's `tiles` hold only the kinds that its stages use. With the whole set, a first visit would pass 80 KB. */
const SHEETS = CHAPTERS.map((id, chapter) => {
  const stages = STAGES.filter((_, index) => chapterOf(index + 1) === chapter);
  return {
    tiles: asset(`${id}.css`, tilePicturesCss(id, Math.max(...stages.map(({ kinds }) => kinds))), stoneCss()),
    backdrop: styleSheet(`${id}-backdrop.css`, `body { ${chapterStyle(chapter)}; }`, css),
  };
});

function chapterOf(stage: number): number {
  return Math.floor((stage - 1) / STAGES_PER_CHAPTER);
}

/** Easy mode has no chapter's set, because pictures that never change are easier to learn. */
export function tilesOfStage({ settings }: Ui, stage: number | undefined): ChapterSet | undefined {
  return stage && settings.easy === "off" ? CHAPTERS[chapterOf(stage)] : undefined;
}

export function stageSheets(ui: Ui, stage: number): Asset[] {
  const chapter = chapterOf(stage), { tiles, backdrop } = SHEETS[chapter];
  const set = tileSetOf(ui, tilesOfStage(ui, stage));
  return [set === CHAPTERS[chapter] ? tiles : TILE_SHEETS[set], backdrop, TILE_SETS_SHEET];
}
