import assert from "node:assert/strict";
import { clearBoard, scoreAtLeast } from "../support/moves.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { Game, HTMX, type Visitor } from "../support/visitor.ts";

async function winBasic(site: TestSite, visitor: Visitor, seconds: number) {
  const game = await visitor.start({ game: "link" });
  site.clock.now += seconds * 1000;
  await clearBoard(game);
  return game;
}

async function rowsOf(visitor: Visitor, board: string) {
  return (await visitor.get(`/scores?board=${board}`)).all("[data-score]").map((row) => ({
    name: row.querySelector("bdi").textContent,
    score: Number(row.getAttribute("data-score")),
    own: row.hasAttribute("aria-current"),
  }));
}

Deno.test("a leaderboard holds each player's best, the earlier of equal scores first, with the own row marked", async () => {
  using site = await openTestSite();
  const [ada, bo] = [site.visitor(), site.visitor()];
  await (await winBasic(site, ada, 100)).send({ do: "name", name: "Ada" });
  assert.match((await winBasic(site, bo, 100)).page.text(".place"), /No\. 2 on/);
  assert.deepEqual(await rowsOf(bo, "link-basic"), [{ name: "Ada", score: 1800, own: false }, {
    name: "Anonymous",
    score: 1800,
    own: true,
  }]);

  const worse = (await winBasic(site, ada, 200)).page;
  assert.deepEqual([worse.text(".place"), worse.ranked], [
    "Your best, 1800, is No. 1 on the leaderboard",
    false,
  ]);
  const better = (await winBasic(site, ada, 50)).page;
  assert.deepEqual([better.find("#name").getAttribute("value"), better.ranked], ["Ada", true]);
  assert.deepEqual((await rowsOf(ada, "link-basic")).map(({ score }) => score), [2050, 1800]);
  assert.match((await ada.get("/scores")).text("[data-score]"), /Ada You Jan 15, 2027.*2050.*50 s/);
});

Deno.test("seeded, assisted, lost and pointless games never enter", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await clearBoard(await visitor.start({ game: "link", seed: "a" }));
  assert.equal((await (await visitor.start({ game: "link" })).press("resign")).ranked, false);
  await (await visitor.start({ game: "lines" })).press("resign");
  const assisted = await visitor.start({ game: "lines" });
  await scoreAtLeast(assisted, 10);
  await assisted.press("hint");
  await assisted.press("resign");
  assert.deepEqual([await rowsOf(visitor, "link-basic"), await rowsOf(visitor, "lines-10")], [[], []]);
});

Deno.test("a resigned game of Lines enters its size's board, for the player who created it", async () => {
  using site = await openTestSite();
  const owner = site.visitor(), game = await owner.start({ game: "lines", size: 9 });
  const { score } = await scoreAtLeast(game, 10);
  const guest = new Game(site.visitor(), game.url);
  await Promise.all([guest.press("resign"), game.press("resign")]);
  await guest.send({ do: "name", name: "Guest" });
  assert.deepEqual(await rowsOf(owner, "lines-9"), [{ name: "Guest", score, own: true }]);
  assert.equal(guest.visitor.cookies.size, 0);
});

Deno.test("a run of Levels has one entry, which grows with each cleared level", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start({ game: "link", mode: "levels" });
  const scores = async () => (await rowsOf(visitor, "link-levels")).map(({ score }) => score);
  await clearBoard(game);
  assert.deepEqual(await scores(), [2300]);
  await game.press("next");
  await clearBoard(game);
  const ended = await game.press("resign");
  assert.deepEqual([await scores(), ended.score, ended.ranked], [[4660], 4660, true]);
});

Deno.test("a name is up to 20 characters as people count them, in any script, and stays text", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await winBasic(site, visitor, 10);
  for (const [typed, kept] of [["👨‍👩‍👧‍👦".repeat(20)], ["  小\t明\u202e ", "小 明"], ['<img src=x> "&amp;']]) {
    await game.send({ do: "name", name: typed });
    assert.equal((await rowsOf(visitor, "link-basic"))[0].name, kept ?? typed);
  }
  assert.equal((await visitor.get("/scores")).find("img"), null);

  const long = { do: "name", name: "连".repeat(21) };
  const [fragment, page] = [await visitor.post(game.url, long, HTMX), await visitor.post(game.url, long)];
  assert.deepEqual([fragment.code, fragment.text("p")], [400, "Name (name): use at most 20 characters."]);
  assert.deepEqual([page.code, page.status, page.find("#name").getAttribute("value")], [
    400,
    "won",
    long.name,
  ]);
});

Deno.test("a refusal on the leaderboards' page calls `board` a leaderboard", async () => {
  using site = await openTestSite();
  for (const query of ["board=nope", "board=lines-9&board=lines-10"]) {
    const page = await site.visitor().get(`/scores?${query}`);
    assert.match(page.text("main"), /^Leaderboard \(board\): /);
  }
});
