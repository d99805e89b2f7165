import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import { openRoom } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

Deno.test("Help's contents list names every section by its heading, in each language", async () => {
  using site = await openTestSite();
  for (const language of Object.keys(CATALOGUES)) {
    const page = await site.visitor().get("/help", { "accept-language": language });
    const listed = page.all("#contents a").map((link) => [link.getAttribute("href"), link.textContent]);
    const headings = page.all("main section, main section > h3[id]").map((part) => [
      `#${part.id}`,
      (part.querySelector("h2") ?? part).textContent,
    ]);
    assert.deepEqual(listed, headings);
    assert.ok(page.find("#levels + ul li") && page.find("#dailies p"));
  }
});

Deno.test("Help leads back to the room, the game or the page that linked to it", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const wayBack = async (help: string) => {
    const arrow = (await visitor.get(help.split("#")[0])).find(".bar > a");
    return [arrow.getAttribute("href"), arrow.getAttribute("title")];
  };
  const helpOn = async (path: string) =>
    (await visitor.get(path)).find('a[href^="/help"]').getAttribute("href");
  const room = await openRoom(visitor), game = (await visitor.create({ game: "lines" })).url;

  assert.deepEqual(await wayBack(await helpOn(room)), [room, CATALOGUES.en.rooms.result.back]);
  assert.deepEqual(await wayBack(await helpOn(game)), [game, "Back to the game"]);
  assert.deepEqual(await wayBack(await helpOn("/")), ["/", "Menu"]);
  assert.deepEqual(await wayBack("/help?back=/daily"), ["/daily", "Back"]);
  for (const foreign of ["//example.com", "https://example.com", "/%5Cexample.com", "javascript:0"]) {
    assert.deepEqual(await wayBack(`/help?back=${foreign}`), ["/", "Menu"]);
  }
});

Deno.test("Chinese Help calls a shuffle and an undo what their buttons call them", async () => {
  using site = await openTestSite();
  const text = (await site.visitor().get("/help", { "accept-language": "zh-CN" })).text("main");
  assert.match(text, /重排.*撤销/s);
  assert.doesNotMatch(text, /洗牌|悔棋/);
});
