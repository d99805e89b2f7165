import assert from "node:assert/strict";
import { openTestSite } from "../support/site.ts";

Deno.test("a blocked pair's notice mentions stones, on a board that has them", async () => {
  using site = await openTestSite();
  const noticeOf = async (board: string) => {
    const page = await (await site.visitor().start({ game: "link", board })).click(0, 8);
    return page.text("[role=status]");
  };
  assert.match(await noticeOf("1#2/###/2#1"), /Stones or tiles block/);
  assert.match(await noticeOf("122/3.3/441"), /^No path of three straight lines/);
});

Deno.test("a dead end offers undo only when there is a move to undo", async () => {
  using site = await openTestSite();
  const atStart = await site.visitor().start({ game: "link", board: "12/21" });
  assert.equal(atStart.page.text("[role=status]"), "Dead end: no pair can be joined. Shuffle the tiles.");

  const later = await site.visitor().start({ game: "link", board: "1233/21.." });
  await later.click(2, 3);
  assert.match(later.page.text("[role=status]"), /Dead end.*Shuffle, or undo a move/);
});
