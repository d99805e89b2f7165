import assert from "node:assert/strict";
import { CHAPTER_SETS } from "../../core/link/journey/tile_sets.ts";
import { DISTINCT_KINDS } from "../../core/link/modes/easy.ts";
import { MAX_KINDS } from "../../core/link/state.ts";
import { PICTURE_SETS } from "../../views/art/picture_sets.ts";
import { tilePicturesCss } from "../../views/art/tiles.ts";
import { browserTest, openGame } from "../support/browser.ts";
import { closestPair, looksOf, picturesIn, VISION_NAMES } from "../support/tile_distance.ts";

const firstKinds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The least distance between two tiles: in colour, with any colour blindness, and in greyscale. */
const GROUPS = [
  { kinds: firstKinds(MAX_KINDS), colour: 15, greyscale: 8.5 },
  { kinds: firstKinds(12), colour: 19, greyscale: 10 },
  { kinds: DISTINCT_KINDS, colour: 19, greyscale: 11 },
];

browserTest(
  "at 30 px no two tiles of a chapter's set look alike, with any colour blindness",
  async ({ open }) => {
    const tab = await open(), tooClose = [];
    for (const set of CHAPTER_SETS) {
      const looks = await looksOf(tab, picturesIn(tilePicturesCss(set)));
      for (const { kinds, colour, greyscale } of GROUPS) {
        for (const vision of VISION_NAMES) {
          const pair = closestPair(looks, kinds, vision),
            names = pair.kinds.map((kind) => PICTURE_SETS[set][kind - 1]);
          if (pair.distance >= (vision === "greyscale" ? greyscale : colour)) continue;
          tooClose.push(`${set}, ${vision}: ${names.join(" and ")} at ${pair.distance.toFixed(1)}`);
        }
      }
    }
    assert.deepEqual(tooClose, []);
  },
);

browserTest("the measure finds that red and green look alike only to some eyes", async ({ open }) => {
  const square = (fill: string) =>
    `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="${fill}"/></svg>`;
  const looks = await looksOf(await open(), [square("rgb(200,60,40)"), square("rgb(100,130,30)")]);
  assert.ok(closestPair(looks, [1, 2], "usual").distance > 60);
  assert.ok(closestPair(looks, [1, 2], "deuteranopia").distance < 10);
  assert.ok(closestPair(looks, [1, 2], "greyscale").distance < 10);
});

browserTest(
  "a character under ice is outlined in its paper's colour, so a white one stays legible",
  async ({ open }) => {
    const tab = await open();
    await tab.request.post("/settings", { form: { tiles: "characters" } });
    await openGame(tab, { game: "link", mode: "journey", stage: 70 });
    const colours = await tab.evaluate<string[][]>(
      `[...document.querySelectorAll("[data-ice]")].map((tile) => [
    getComputedStyle(tile).textShadow.match(/rgb.*?\\)/)?.[0],
    getComputedStyle(tile, "::before").backgroundColor,
  ])`,
    );
    assert.ok(colours.length > 0);
    for (const [outline, paper] of colours) assert.equal(outline, paper);
  },
);
