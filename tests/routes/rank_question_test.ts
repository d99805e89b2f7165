import assert from "node:assert/strict";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";

const asked = (page: Page) => page.all(".question button").map((button) => button.getAttribute("value"));

Deno.test("a game asks only before help that would cost its rank, and the post acts at once", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (
    const [fields, controls] of [
      [{ game: "lines" }, ["hint", "undo"]],
      [{ game: "lines", mode: "daily" }, ["hint", "undo"]],
      [{ game: "link", mode: "shisen" }, ["hint", "shuffle", "undo"]],
      [{ game: "lines", seed: "unranked" }, []],
      [{ game: "link", mode: "casual" }, []],
    ] as const
  ) {
    const game = await visitor.start(fields);
    assert.deepEqual(asked(game.page), controls);
    assert.equal(game.page.all("#controls small").length, 0);
    const hinted = await game.press("hint");
    assert.deepEqual([hinted.all("[data-hint]").length, hinted.ranked, asked(hinted)], [2, false, []]);
  }
  assert.deepEqual(asked((await visitor.start({ game: "link" })).page), []);
});

Deno.test("the answer is remembered only with its own control, and Settings takes it back", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(),
    asks = async () => asked((await visitor.start({ game: "lines" })).page).length > 0;
  const game = await visitor.start({ game: "lines" });
  // The box was ticked in a question that the player then closed.
  await game.send({ "do": "hint", "remember-undo": "on" });
  assert.equal(await asks(), true);
  await game.send({ "do": "hint", "remember-undo": "on", "remember-hint": "on" });
  assert.equal(await asks(), false);
  assert.ok((await visitor.get("/settings")).find("[name=ask][value=off][checked]"));
  await visitor.post("/settings", { ask: "on" });
  assert.equal(await asks(), true);
});
