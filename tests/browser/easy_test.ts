import assert from "node:assert/strict";
import { browserTest, openGame, PHONE, type Tab } from "../support/browser.ts";

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 }, reducedMotion: "reduce" } as const;

/** The smaller side of a tile's face as it is drawn, without the gap round it. */
const FACE_SIZE = `(({ width, height }) => Math.min(parseFloat(width), parseFloat(height)))(
  getComputedStyle(document.querySelector("#board [data-kind]"), "::before"))`;

browserTest(
  "from the link, two taps reach a whole board of tiles that are at least 52 px",
  async ({ open }) => {
    for (const javaScriptEnabled of [true, false]) {
      const tab = await open({
        ...SHORT_PHONE,
        javaScriptEnabled,
        locale: javaScriptEnabled ? "en" : "zh-CN",
      });
      await tab.goto("/?easy=on");
      assert.equal(await tab.evaluate("getComputedStyle(document.body).fontSize"), "22px");
      await tab.tap("#easy-play");
      await tab.tap("[value=start]");
      const { x, y, width, height } = (await tab.locator("#board").boundingBox())!;
      assert.ok(x >= 0 && y >= 0 && x + width <= 390 && y + height <= 664);
      const size = await tab.evaluate<number>(FACE_SIZE);
      assert.ok(size >= 52, `${size} px`);
    }
  },
);

/** Each kind's tile as poor eyes see it: a screenshot, blurred down to 6 × 6 colours. */
async function blurredTiles(tab: Tab) {
  const screenshot = (await tab.screenshot()).toString("base64");
  return await tab.evaluate<[string, number[]][]>(`(async () => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob("${screenshot}"), (c) => c.charCodeAt())]));
    const canvas = new OffscreenCanvas(6, 6).getContext("2d"), tiles = new Map();
    canvas.imageSmoothingQuality = "high";
    for (const cell of document.querySelectorAll("#board [data-kind]")) {
      const { x, y, width, height } = cell.getBoundingClientRect();
      canvas.drawImage(image, x, y, width, height, 0, 0, 6, 6);
      tiles.set(cell.dataset.kind, [...canvas.getImageData(0, 0, 6, 6).data]);
    }
    return [...tiles];
  })()`);
}

/** The two kinds that look most alike, and the root mean square of their colours' distances, from 0 to 441. */
function closestKinds(tiles: [string, number[]][]) {
  const pairs = tiles.flatMap(([kind, a], index) =>
    tiles.slice(index + 1).map(([other, b]) => ({
      kinds: `${kind} and ${other}`,
      distance: Math.hypot(...a.map((value, at) => value - b[at])) / 6,
    }))
  );
  return pairs.sort((a, b) => a.distance - b.distance)[0];
}

browserTest(
  "blurred, the twelve easy kinds differ more than the first twelve of other boards",
  async ({ open }) => {
    // The tiles are at rest, and the first deal is fixed, because a tile's place shows in its blurred corners.
    const tab = await open({ ...SHORT_PHONE, reducedMotion: "reduce" });
    await openGame(tab, { game: "link", mode: "casual", rows: 7, cols: 6, kinds: 12, seed: "blur" });
    const usual = closestKinds(await blurredTiles(tab));
    await openGame(tab, { game: "link", mode: "easy", stage: 25 });
    const tiles = await blurredTiles(tab), easy = closestKinds(tiles);
    assert.equal(tiles.length, 12);
    assert.ok(easy.distance >= Math.max(45, 1.2 * usual.distance), JSON.stringify({ easy, usual }));
  },
);
