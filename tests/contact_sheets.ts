/**
 * `deno task sheets --lang=TAG [--out=FOLDER] [--desktop] [--dark] [NAME...]` makes pictures of the pages that
 * tests/pages/ lists, many to a sheet, for reading a translation in place. A tall page takes several cells.
 */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../views/ui.ts";
import { openStage } from "./support/browser.ts";
import { CHOSEN_LANGUAGE, everyPage, option } from "./support/pages.ts";

const language = CHOSEN_LANGUAGE ?? LANGUAGES[0];
const folder = option("out") || join("dist", "sheets", language);
const { columns, ...viewport } = option("desktop") === undefined
  ? { width: 390, height: 664, columns: 5 }
  : { width: 1280, height: 800, columns: 2 };
const CELLS_PER_SHEET = 2 * columns;
/** Less than this below the last cell is only the page's margin. */
const MARGIN = 40;

await using stage = await openStage();
const colorScheme = option("dark") === undefined ? "light" : "dark";
const tab = await stage.open({ viewport, colorScheme, reducedMotion: "reduce" });
const sheet = await stage.open({ viewport: { width: columns * (viewport.width + 8), height: 100 } });
const cells: string[] = [];
let sheets = 0;

async function saveSheet() {
  const figures = cells.splice(0, CELLS_PER_SHEET).join("");
  await sheet.setContent(
    `<body style="display: flex; flex-wrap: wrap; margin: 0; font: 14px sans-serif">${figures}`,
  );
  const path = join(folder, `${`${++sheets}`.padStart(2, "0")}.png`);
  await sheet.screenshot({ path, fullPage: true });
  console.log(path);
}

mkdirSync(folder, { recursive: true });
for await (const { title, enter } of everyPage(stage, tab)) {
  await tab.goto(await enter(language));
  const height = await tab.evaluate<number>(`
    for (const fold of document.querySelectorAll("main details.fold")) fold.open = true;
    // A result fades in. The clock is an animation too, but a long one, and must not run out.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < 5000) animation.finish();
    }
    document.documentElement.scrollHeight`);
  const picture = (await tab.screenshot({ fullPage: true, type: "jpeg", quality: 85 })).toString(
    "base64",
  );
  for (let top = 0; top < height - MARGIN; top += viewport.height) {
    cells.push(`<figure style="width: ${viewport.width}px; margin: 4px">
      <div style="height: ${viewport.height}px; overflow: hidden">
        <img src="data:image/jpeg;base64,${picture}" style="margin-top: ${-top}px">
      </div>${title}</figure>`);
  }
  while (cells.length >= CELLS_PER_SHEET) await saveSheet();
}
if (cells.length > 0) await saveSheet();
