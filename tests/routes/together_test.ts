import assert from "node:assert/strict";
import { filledCells } from "../../core/base/grid.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { sweep } from "../../core/site.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { Page } from "../support/page.ts";
import { act, gameIn, gather, listen, ofSeats, openRoom, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { nextBoardUpdate, startTogether, TOGETHER } from "../support/together.ts";
import { HTMX, type Visitor } from "../support/visitor.ts";

const tilesOf = (page: Page) => filledCells(page.board).length;
const continues = async (visitor: Visitor, url: string) =>
  (await visitor.get("/me/games")).all(`.unfinished a[href="${url}"]`).length;

Deno.test("anyone seated starts the board at once, and up to four join in the middle", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"], TOGETHER);
  await act(ann, url, "ready");
  const first = await gameIn(ann, url);
  assert.deepEqual([statusOf(first.page), first.page.status], ["racing", "playing"]);
  assert.deepEqual([first.page.data("rows"), first.page.data("cols"), first.page.data("ms-left")], [
    "7",
    "6",
    null,
  ]);
  await removeAPair(first);

  const guests = Array.from({ length: 4 }, () => site.visitor());
  site.clock.now += 30 * DAY_MS;
  for (const guest of guests) await act(guest, url, "join");
  const games = await Promise.all(guests.slice(0, 3).map((guest) => gameIn(guest, url)));
  assert.equal(new Set([first, ...games].map(({ url }) => url)).size, 4);
  for (const game of games) {
    assert.equal((await game.visitor.get(game.url, HTMX)).position, first.page.position);
  }
  assert.equal((await guests[3].get(url)).find("#play"), null, "Ann's silent seat does not give way");
  assert.deepEqual(ofSeats(await ann.get(url), "progress"), [1, 0, 0, 0]);
});

Deno.test("a room of Together refuses what does not suit it", async () => {
  using site = await openTestSite();
  const ann = site.visitor();
  for (const bad of [{ game: "lines" }, { seats: 5 }, { rounds: 3 }, { seconds: 60 }, { seed: "a" }]) {
    assert.equal((await ann.post("/rooms", { ...TOGETHER, ...bad } as typeof TOGETHER)).code, 400);
  }
  assert.equal((await ann.post("/games", { game: "link", mode: "together" })).code, 400);
  const url = await openRoom(ann, TOGETHER);
  await act(ann, url, "add", { pace: "even" });
  assert.equal((await ann.post(url, { do: "options", seats: 9 })).code, 400);
  await act(ann, url, "set", { game: "link", kind: "race" });
  await act(ann, url, "set", { game: "link", rows: 8, cols: 12 });
  await act(ann, url, "ready");
  const page = await ann.get(url);
  assert.deepEqual([page.all("[data-seat]").length, page.data("cols"), page.data("ms-left")], [
    1,
    "12",
    null,
  ]);
  for (const path of ["screen", "results.csv"]) {
    assert.equal((await ann.get(`${url}/${path}`)).response.headers.get("location"), url);
  }
  const address = page.find("#play").getAttribute("action");
  assert.equal((await ann.get(address.slice(0, -22) + "A".repeat(22))).code, 404);
});

Deno.test("each has a selection and a hint of their own, and a tile that has gone is no mistake", async () => {
  using site = await openTestSite();
  const { url, games: [ann, bo] } = await startTogether(site, ["Ann", "Bo"]);
  const [first, second] = findRemovablePair(ann.page.board)!, late = bo.page.clicking(second);
  await bo.click(first);
  await ann.reload();
  assert.deepEqual([ann.page.cells("[aria-pressed]"), ann.page.cells(".pointed")], [[], [first]]);

  await ann.click(first, second);
  await bo.send(late);
  assert.deepEqual([tilesOf(bo.page), bo.page.cells("[aria-pressed]"), bo.page.data("notice")], [
    40,
    [],
    null,
  ]);
  assert.deepEqual(ofSeats(await bo.visitor.get(url), "progress"), [1, 0]);

  await bo.press("hint");
  assert.deepEqual([bo.page.cells("[data-hint]").length, (await ann.reload()).cells("[data-hint]")], [2, []]);
  await ann.press("shuffle");
  await ann.press("resign");
  assert.notEqual(ann.page.position, bo.page.position);
  assert.deepEqual([ann.page.score, ann.page.status, ann.page.find("[value=resign]")], [10, "playing", null]);
});

Deno.test("a stream patches its reader's board into what a fresh page shows, in their own language", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startTogether(site, ["Ann", "Bo"], { shift: "down" });
  await people[1].post("/settings", { lang: "zh-CN", tiles: "mahjong" });
  await using stream = await listen(site.app.request, url, people[1]);
  await using stranger = await listen(site.app.request, url);
  await nextBoardUpdate(stream);
  let page = await people[1].get(bo.url, HTMX);
  for (let pairs = 0; pairs < 4; pairs++) {
    for (const cell of findRemovablePair(ann.page.board)!) {
      await ann.click(cell);
      const { from, html } = await nextBoardUpdate(stream);
      assert.equal(from, page.data("shown"));
      page = page.after(new Page(new Response(), html!));
      const cells = (page: Page) => page.all("[data-cell]").map((cell) => cell.getAttribute("aria-label"));
      assert.deepEqual(cells(page), cells(await people[1].get(bo.url, HTMX)));
    }
  }
  await stranger.until((page) => ofSeats(page, "progress")[0] === 4);
  assert.ok(!stream.heard().includes(ann.id) && !/\/g\/|event: board/.test(stranger.heard()));
});

Deno.test("without JavaScript a click leads back to the room, and a break is followed by what the others did", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startTogether(site, ["Ann", "<Bo>"]);
  const click = ann.page.clicking(...findRemovablePair(ann.page.board)!);
  const answer = await people[0].post(ann.url, click, { referer: `http://localhost${url}` });
  assert.ok(answer.response.headers.get("location")!.startsWith(url));
  await bo.reload();
  for (let n = 0; n < 3; n++) await removeAPair(bo);
  assert.equal((await people[0].get(url)).text("#meanwhile"), "");

  site.clock.now += 3 * DAY_MS;
  const restarted = site.instance().visitor();
  people[0].cookies.forEach((value, name) => restarted.cookies.set(name, value));
  assert.ok((await restarted.get("/")).find(`.unfinished a[href="${url}"]`));
  assert.equal(await continues(people[1], url), 1);
  const back = await gameIn(restarted, url);
  assert.equal(back.page.text("#meanwhile"), "Since your last move, <Bo> took 3 pairs.");
  await removeAPair(back);
  assert.equal((await restarted.get(url)).text("#meanwhile"), "");
});

Deno.test("the result counts each one's pairs, gives each a row and no best, and offers the next board", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startTogether(site, ["Ann", "Bo"]);
  await removeAPair(ann);
  site.clock.now += DAY_MS;
  await bo.reload();
  assert.equal((await clearBoard(bo)).text("#verdict"), "You cleared it together!");

  for (const [index, person] of people.entries()) {
    const page = await person.get(url), me = await person.get("/me");
    assert.deepEqual([statusOf(page), ofSeats(page, "progress"), page.status], ["done", [1, 20], "won"]);
    assert.ok(page.find(".confetti") && !page.find("[data-place]"));
    assert.equal(me.all(".history > li").length, 1);
    assert.match(me.text(".history > li"), index ? /You took 20 pairs/ : /You took 1 pair\b/);
    assert.deepEqual(["played", "won", "best"].map((name) => me.text(`[data-total=${name}]`)), [
      "1",
      "1",
      "–",
    ]);
    assert.equal(await continues(person, url), 0);
  }
  const replay = (await people[0].get(url)).find("#next-step a").getAttribute("href");
  assert.equal(tilesOf(await site.visitor().get(`${replay}?move=5`)), 32);
  assert.match((await people[0].get(`${replay}/review`)).text("main"), /Longest wait\s*60 s/);
  assert.equal(tilesOf((await people[1].start({ replay: replay.slice(3) })).page), 42);

  await act(people[0], url, "ready");
  await act(people[1], url, "ready");
  const next = await gameIn(people[1], url);
  assert.deepEqual([next.page.find("#room").getAttribute("data-round"), tilesOf(next.page)], ["2", 42]);
});

Deno.test("leaving or being removed resigns nothing, and whoever comes back has their pairs", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startTogether(site, ["Ann", "Bo"]);
  await removeAPair(bo);
  await bo.click(findRemovablePair(bo.page.board)![0]);
  await act(people[0], url, "remove", { seat: 2 });
  assert.equal((await people[1].post(bo.url, { do: "shuffle" })).code, 404);
  assert.deepEqual([(await ann.reload()).cells(".pointed"), await continues(people[1], url)], [[], 0]);
  await act(people[0], url, "restore", { seat: 2 });
  assert.equal(await continues(people[1], url), 1);

  for (const person of people) await act(person, url, "leave");
  await act(people[1], url, "join");
  const back = await gameIn(people[1], url);
  assert.deepEqual([back.page.status, tilesOf(back.page), ofSeats(back.page, "progress")], ["playing", 40, [
    1,
  ]]);

  await act(people[1], url, "end");
  assert.equal((await people[1].get(url)).text("#room-heading h2"), "This board was put away");
  assert.equal((await people[0].get("/me")).all(".history > li").length, 0);
});

Deno.test("room, match and game are kept for 90 days from the last click, and then all go", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann] } = await startTogether(site, ["Ann", "Bo"]);
  const wait = async (days: number) => {
    site.clock.now += days * DAY_MS;
    await sweep(site.site);
    return (await people[1].get(url)).code;
  };
  for (let n = 0; n < 3; n++) {
    await removeAPair(ann);
    assert.equal(await wait(89.9), 200);
  }
  assert.equal(tilesOf(await people[1].get(url)), 36);
  assert.equal(await wait(0.2), 404);
  await wait(0.1);
  const tables = (await Array.fromAsync(site.kv.list({ prefix: [] }))).map(({ key }) => String(key[0]));
  assert.deepEqual(
    tables.filter((name) => /^(room|match|game|log|unfinished|replay|history)/.test(name)),
    [],
  );
});

Deno.test("a room whose board was cleared is kept for 90 days too", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann] } = await startTogether(site, ["Ann", "Bo"]);
  await clearBoard(ann);
  for (const [days, code] of [[89, 200], [2, 404]]) {
    site.clock.now += days * DAY_MS;
    await sweep(site.site);
    assert.equal((await people[1].get(url)).code, code);
  }
});

Deno.test("the menu leads back to an unstarted room for 90 days, and to a race's room for one", async () => {
  using site = await openTestSite();
  for (const [form, days] of [[TOGETHER, 90], [{ game: "link" }, 1]] as const) {
    const host = site.visitor(), url = await openRoom(host, form);
    const { headers } = await site.app.request(url, {
      headers: { cookie: `player=${host.cookies.get("player")}` },
    });
    const cookie = headers.getSetCookie().find((line) => line.startsWith("room="))!;
    assert.match(cookie, new RegExp(`Max-Age=${days * DAY_MS / 1000};`));
    await host.get(url);
    site.clock.now += days * DAY_MS - 1;
    assert.ok((await host.get("/")).find(`a[href="${url}"]`));
  }
});
