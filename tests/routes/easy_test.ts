import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { clearBoard } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { linkDevice } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";

const isLarge = (page: Page) => page.all('link[href^="/static/easy."]').length === 1;
const kindsOf = (page: Page) => new Set(page.board.cells).size;

Deno.test("a link turns easy mode on for every page, and the menu's button turns it off", async () => {
  using site = await openTestSite();
  const child = site.visitor(), parent = site.visitor();
  const { pathname, search } = new URL((await child.get("/settings")).text("#easy-link samp"));
  // A chat app has taken the full stop for a part of the link.
  const menu = await parent.get(pathname + search + encodeURIComponent("。"));
  assert.deepEqual(menu.all("main .primary").map((button) => button.id), ["easy-play"]);
  for (const path of ["/", "/help", "/settings", "/scores", "/nowhere"]) {
    assert.deepEqual([isLarge(await parent.get(path)), isLarge(await child.get(path))], [true, false], path);
  }
  assert.equal((await parent.get(menu.find("#easy-off").getAttribute("href"))).code, 303);
  assert.ok(!isLarge(await parent.get("/")));
});

Deno.test("the link's preview in a chat is in its sender's language", async () => {
  using site = await openTestSite();
  const link = new URL((await site.visitor().get("/settings?lang=ru")).text("#easy-link samp"));
  const fetched = await site.visitor().get(link.pathname + link.search);
  const description = fetched.find('meta[property="og:description"]').getAttribute("content");
  assert.equal(description, CATALOGUES.ru.easy.promise);
  assert.ok(fetched.find("#easy-play"));
});

Deno.test("Settings switches easy mode, and a bad value changes nothing", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), isOn = async () => Boolean((await visitor.get("/")).find("#easy-play"));
  await visitor.post("/settings", { easy: "on" });
  assert.equal((await visitor.get("/?easy=maybe")).code, 400);
  assert.equal((await visitor.post("/settings", { easy: "maybe" })).code, 400);
  assert.equal(await isOn(), true);
  await visitor.post("/settings", { easy: "off" });
  assert.equal(await isOn(), false);
});

Deno.test("the big button leads back to yesterday's board, and then on to the next", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const first = await visitor.start(
    Object.fromEntries((await visitor.get("/?easy=on")).hiddenFields(".easy-card")),
  );
  const result = await clearBoard(first);
  const second = await visitor.start(Object.fromEntries(result.hiddenFields("#result .actions")));
  await second.click(...(await second.press("hint")).cells("[data-hint]"));
  site.clock.now += DAY_MS;
  const other = await visitor.start({ game: "lines" }), menu = await visitor.get("/");
  assert.match(menu.text("#easy-play"), /Continue.*Board 2/);
  assert.deepEqual(menu.all('a[href^="/g/"]').map((link) => link.getAttribute("href")), [
    second.url,
    other.url,
  ]);
  await second.reload();
  await clearBoard(second);
  assert.equal((await visitor.get("/")).hiddenFields(".easy-card").get("stage"), "3");
});

Deno.test("after a merge the big button passes over the other device's untouched first board", async () => {
  using site = await openTestSite();
  const [phone, tablet] = [site.visitor(), site.visitor()], first = { game: "link", mode: "easy", stage: 1 };
  await clearBoard(await phone.start(first));
  await tablet.create(first);
  await linkDevice(phone, tablet);
  for (const device of [phone, tablet]) {
    await device.post("/settings", { easy: "on" });
    assert.match((await device.get("/")).text("#easy-play"), /Board 2/);
  }
});

Deno.test("easy boards grow slowly in kinds and never in size, and free hints clear them", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), kinds = [];
  for (const stage of [1, 3, 4, 13, 25, 5000]) {
    const game = await visitor.start({ game: "link", mode: "easy", stage });
    assert.deepEqual([game.page.board.rows, game.page.board.cols], [7, 6]);
    assert.ok(!game.page.find("#game").hasAttribute("data-ms-left"));
    kinds.push(kindsOf(game.page));
    while (game.page.status === "playing") {
      const hinted = await game.press("hint");
      assert.match(hinted.text("#notice"), /Tap the two glowing tiles/);
      await game.click(...hinted.cells("[data-hint]"));
    }
    assert.deepEqual([game.page.status, game.page.data("score")], ["won", "210"]);
  }
  assert.deepEqual(kinds, [4, 4, 5, 8, 12, 12]);
});
