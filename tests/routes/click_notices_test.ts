/** What a click tells the player, and where it leaves the focus of a browser without JavaScript. */
import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { openTestSite } from "../support/site.ts";
import { HTMX } from "../support/visitor.ts";

const BROWSER = { accept: "text/html" };

Deno.test("clicks that follow a dead end, in its post or the next, leave the notice of the reshuffle", async () => {
  using site = await openTestSite();
  for (let seed = 0; seed < 50; seed++) {
    const game = await site.visitor().start({ game: "link", rows: 4, cols: 6, shift: "down", seed });
    while (game.page.cells("[data-kind]").length > 2) {
      const before = game.page, pair = findRemovablePair(before.board)!;
      const other = before.cells("[data-kind]").find((cell) => !pair.includes(cell))!;
      await game.send(before.clicking(...pair, other, other));
      if (game.page.find("#edition").value === before.find("#edition").value) continue;
      assert.equal(game.page.data("notice"), "reshuffled");
      await game.send(before.clicking(other));
      assert.deepEqual([game.page.data("notice"), game.page.selected], ["reshuffled", []]);
      return;
    }
  }
  assert.fail("no game met a dead end");
});

Deno.test("a click that drops another screen's selection says so, unless its post makes a move", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (const [cells, notice] of [[[2], "elsewhere"], [[2, 3], null]] as const) {
    const { url } = await visitor.start({ game: "link", board: "11223344" });
    const [a, b] = [await visitor.get(url), await visitor.get(url)];
    await visitor.post(url, a.clicking(0), HTMX);
    assert.equal((await visitor.post(url, b.clicking(...cells), HTMX)).data("notice") ?? null, notice);
  }
});

Deno.test("a plain form leads a browser back to the pressed cell, and a program to the plain address", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (const form of [{ game: "link", board: "1122/33.." }, { game: "lines", seed: "focus" }]) {
    const { url, page } = await visitor.start(form as Record<string, string>);
    for (
      const [cell, headers, fragment] of [[7, BROWSER, "#board-7"], [2, BROWSER, "#board-2"], [
        2,
        {},
        "",
      ]] as const
    ) {
      const { response } = await visitor.post(url, page.clicking(cell), headers);
      assert.equal(response.headers.get("location"), url + fragment);
    }
  }
});
