import assert from "node:assert/strict";
import { STAGES } from "../../core/link/journey/stages.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, openGame, PHONE, snapshot, type Tab } from "../support/browser.ts";
import { loseEndgame, winEndgame } from "../support/link_play.ts";

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

const removerIn = (tab: Tab) => async (pair: readonly number[]) => {
  for (const index of pair) await tab.click(cell(index));
  return await snapshot(tab);
};

browserTest("an endgame is lost, rewound and won", async ({ open }) => {
  const tab = await open({ reducedMotion: "reduce" }), remove = removerIn(tab);
  const opening = await openGame(tab, { game: "link", mode: "endgame", seed: "a" });
  const { lostAt, before, page } = await loseEndgame(opening, remove);
  assert.match(page.text("#notice"), new RegExp(`Pair ${lostAt} .* lost the board`));

  await tab.click("button[value=rewind]");
  await tab.waitForSelector('#game[data-attempts="2"]');
  const back = await snapshot(tab);
  assert.equal(back.position, before.position);
  assert.equal((await winEndgame(back, remove)).text("#verdict"), "Solved in 2 attempts!");
});

browserTest(
  "on a phone, stage 1 is played from its lesson to its stars, and leads to stage 2",
  async ({ open }) => {
    const tab = await open(SHORT_PHONE), remove = removerIn(tab);
    let page = await openGame(tab, { game: "link", mode: "journey", stage: 1 });
    page = await remove(page.cells(".taught"));
    assert.equal(page.text(".chain"), "×1");
    while (page.status === "playing") page = await remove(findRemovablePair(page.board)!);
    // The clock is real here, so how many stars there are depends on the machine.
    assert.equal(`${page.all(".goals .won").length}`, page.data("stars"));
    await tab.getByRole("button", { name: "Next stage" }).click();
    await tab.waitForSelector('#game[data-stage="2"]');
  },
);

browserTest(
  "the widest and the tallest of the first 30 stages are upright, with tiles of 36 px",
  async ({ open }) => {
    const tab = await open(SHORT_PHONE), first = STAGES.slice(0, 30);
    for (const side of ["cols", "rows"] as const) {
      const sizes = first.map(({ shape }) => shape[side]);
      await openGame(tab, { game: "link", mode: "journey", stage: sizes.indexOf(Math.max(...sizes)) + 1 });
      const [left, right] = await Promise.all([0, 1].map((index) => tab.locator(cell(index)).boundingBox()));
      assert.equal(left!.y, right!.y);
      assert.ok(left!.width >= 36, `${left!.width} px`);
    }
  },
);
