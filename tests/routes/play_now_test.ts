import assert from "node:assert/strict";
import { sweep } from "../../core/play/site.ts";
import { Faults } from "../support/faults.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { press, raceAlone, ratingOf, rivalsOf, TO_START_MS } from "../support/play_now.ts";
import { act, gameIn, listen, ofSeats, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { ManualTimers } from "../support/timers.ts";

const NEW_POINTS = 880;

for (const [puzzle, size] of [["link", "8×12"], ["lines", "9×9"]]) {
  Deno.test(`a newcomer who comes alone races within ten seconds, and sees no piece before: ${puzzle}`, async () => {
    const timers = new ManualTimers();
    using site = await openTestSite({ timers });
    const ann = site.visitor(), url = await press(ann, puzzle), waiting = await ann.get(url);
    await using stream = await listen(site.app.request, url, ann, {}, timers);
    assert.deepEqual([statusOf(waiting), rivalsOf(waiting), waiting.all(".open-seat").length], ["waiting", [
      "person",
    ], 3]);
    assert.match(waiting.text("#room-heading"), /recorded/);
    assert.equal(waiting.all("#ready, #name, #start, .invitation").length, 0);
    assert.match(waiting.html, /http-equiv="refresh"/);

    site.clock.now += TO_START_MS - 1;
    await stream.until((page) => statusOf(page) === "counting");
    const counting = await gameIn(ann, url);
    assert.equal(counting.page.all("[data-kind], [data-landing], .miniature path").length, 0);
    assert.ok(!/data-kind|<path/.test(stream.heard()) && !stream.heard().includes(counting.id));

    site.clock.now += 1;
    const { page } = await gameIn(ann, url);
    assert.deepEqual([page.status, page.data("ms-left"), `${page.data("rows")}×${page.data("cols")}`], [
      "playing",
      "120000",
      size,
    ]);
    assert.deepEqual(rivalsOf(page), ["person", "computer", "computer", "computer"]);
    assert.equal(page.text('[data-seat="2"] bdi'), "Computer 1");
  });
}

Deno.test("bad presses are refused, and a room of Play now has no host and takes no guest", async () => {
  using site = await openTestSite();
  const ann = site.visitor();
  for (const form of ["", "game=chess", "game=link&kind=duel", "game=link&rows=2"]) {
    assert.equal((await ann.post("/play", new URLSearchParams(form))).code, 400, form);
  }
  const url = await press(ann), before = await dump(site.kv, "room");
  assert.equal((await ann.post(url, { do: "add", pace: "slow" })).code, 403);
  await act(ann, url, "ready");
  await act(site.visitor(), url, "join");
  assert.deepEqual(await dump(site.kv, "room"), before);
});

Deno.test("pressing twice, in two tabs or for the other puzzle gives one seat, until the race is run", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), tab = site.instance().visitor();
  await ann.post("/me", { name: "Ann" });
  tab.cookies.set("player", ann.cookies.get("player")!);
  const [url, ...others] = await Promise.all([press(ann), press(tab), press(ann), press(tab, "lines")]);
  assert.deepEqual([others, ofSeats(await ann.get(url), "seat")], [[url, url, url], [1]]);
  site.clock.now += TO_START_MS;
  assert.equal(await press(tab), url);

  await (await gameIn(ann, url)).press("resign");
  assert.ok((await ann.get(url)).find("#again"));
  assert.notEqual(await press(ann), url);
});

Deno.test("a burst on two instances seats everyone once, and a full room starts without waiting", async () => {
  using site = await openTestSite();
  const instances = [site, site.instance()],
    people = Array.from({ length: 42 }, (_, i) => instances[i % 2].visitor());
  const urls = await Promise.all(people.map((person) => press(person)));
  const sizes = [...Map.groupBy(urls, (url) => url).values()].map(({ length }) => length);
  assert.deepEqual(sizes.sort(), [2, ...Array(10).fill(4)]);

  const full = urls.find((url) => urls.filter((other) => other === url).length === 4)!;
  site.clock.now += 3000;
  const games = await Promise.all(people.filter((_, i) => urls[i] === full).map((one) => gameIn(one, full)));
  assert.deepEqual(rivalsOf(games[0].page), Array(4).fill("person"));
  assert.equal(new Set(games.map(({ page }) => page.position)).size, 1);
  assert.equal(games[0].page.status, "playing");
});

Deno.test("a wait outlasts a restart with the race's whole time, and one that nobody came back to is dropped", async () => {
  using site = await openTestSite();
  const [ann, bo] = [site.visitor(), site.visitor()],
    url = await press(ann),
    other = await press(bo, "lines");
  site.clock.now += 30_000;
  const restarted = site.instance().visitor();
  restarted.cookies.set("player", ann.cookies.get("player")!);
  assert.equal((await gameIn(restarted, url)).page.data("ms-left"), "120000");

  site.clock.now += 60_000;
  const dropped = await bo.get(other);
  assert.deepEqual([rivalsOf(dropped), dropped.all('form[action="/play"]').length], [[], 1]);
});

Deno.test("a first race can be won, and the result, /me and the ladder agree on the rating", async () => {
  using site = await openTestSite();
  const ann = site.visitor();
  await ann.post("/me", { name: "Ann" });
  const { page } = await raceAlone(site, ann, 30), [points] = ofSeats(page, "rating");
  assert.deepEqual([page.text("#room-heading h2"), ofSeats(page, "place")[0]], ["You win!", 1]);
  assert.equal(page.text(".rating-meter .change"), `+${points! - NEW_POINTS}`);
  assert.match(page.text(".rating-meter small"), /\d+ to \w+ · Provisional for 4 more races/);
  assert.equal(
    (await ann.get("/me")).find("[data-ladder=link-rated]").getAttribute("data-rating"),
    `${points}`,
  );
  const ladder = async () => (await ann.get("/scores?board=link-rated")).all("tr[data-rating]");
  assert.deepEqual(
    (await ladder()).map((row) => [row.querySelector("bdi")!.textContent, row.dataset.rating]),
    [["Ann", `${points}`]],
  );
  assert.doesNotMatch((await ann.get(await press(ann))).text("#room-heading"), /recorded/);

  site.clock.now += 30 * 86_400_000;
  assert.deepEqual(await ladder(), []);
  await sweep(site.site);
  assert.deepEqual(await dump(site.kv, "ladder"), []);
});

Deno.test("leaving counts as last, however far ahead, and going before the start is not rated", async () => {
  using site = await openTestSite();
  const [ann, bo, cy, di, ed] = Array.from({ length: 5 }, () => site.visitor()), url = await press(ed);
  await press(ann);
  assert.equal((await ed.post(url, { do: "leave" })).response.headers.get("location"), "/");
  for (const person of [bo, cy, di]) assert.equal(await press(person), url);
  await act(cy, url, "leave");
  site.clock.now += 3000;

  const games = [await gameIn(ann, url), await gameIn(bo, url)];
  for (const game of [games[0], games[0], games[1]]) await removeAPair(game);
  await act(ann, url, "leave");
  site.clock.now += 120_000;
  await sweep(site.site);

  const done = await ann.get(url);
  assert.deepEqual([ofSeats(done, "place").slice(0, 2), done.text("#room-heading h2")], [
    [2, 1],
    "You came 2nd",
  ]);
  const [left, stayed, ...unrated] = await Promise.all(
    [ann, bo, cy, di, ed].map((person) => ratingOf(person)),
  );
  assert.ok(left.points < NEW_POINTS && stayed.points > NEW_POINTS);
  assert.deepEqual(unrated, [undefined, undefined, undefined]);
  for (const person of [cy, di]) assert.equal((await person.get("/me")).all("#history li").length, 0);
});

Deno.test("a race that is too fast is held: unrated, unrecorded, and its rivals are rated without it", async () => {
  using site = await openTestSite({ rateLimits: {} });
  const [script, bo] = [site.visitor(), site.visitor()], url = await press(script);
  await press(bo);
  site.clock.now += TO_START_MS;
  const games = [await gameIn(script, url), await gameIn(bo, url)];
  await clearBoard(games[0]);
  for (let pairs = 0; pairs < 20; pairs++) {
    site.clock.now += 1000;
    await removeAPair(games[1]);
  }
  site.clock.now += 10_000;
  const page = await script.get(url);
  assert.deepEqual([page.find("#game").hasAttribute("data-held"), await ratingOf(script)], [true, undefined]);
  assert.match(page.text("#room-heading"), /held/);
  assert.equal((await dump(site.kv, "play-recording")).length, 1);

  // Bo gains what a win over the two computers alone gives.
  assert.ok((await ratingOf(bo)).points > NEW_POINTS);
});

Deno.test("a race changes each rating once, wherever its process stops", async () => {
  const outcomes = new Set<string>();
  let crashes = 0;
  for (let survived = 0;; survived++) {
    const faults = new Faults();
    using site = await openTestSite({
      wrap: faults.wrap,
      retryPolicy: { callMs: 600_000, totalMs: 600_000, attempts: 1 },
    });
    const people = [site.visitor(), site.visitor()], url = await press(people[0]);
    await press(people[1]);
    site.clock.now += TO_START_MS;
    for (const person of people) await (await gameIn(person, url)).press("resign");
    site.clock.now += 120_000;

    let commits = 0;
    faults.choose = (call) =>
      call !== "commit" || ++commits <= survived
        ? undefined
        : commits > survived + 1
        ? "locked"
        : "appliedButThrows";
    await people[0].get(url);
    faults.choose = () => undefined;
    await sweep(site.instance().site);

    const ratings = await Promise.all(people.map((person) => ratingOf(person)));
    assert.deepEqual(
      ofSeats(await people[0].get(url), "rating").slice(0, 2),
      ratings.map(({ points }) => points),
    );
    outcomes.add(JSON.stringify(ratings.map(({ races, points }) => [races, points < NEW_POINTS])));
    if (commits <= survived) break;
    crashes++;
  }
  assert.deepEqual([[...outcomes], crashes >= 5], [["[[1,true],[1,true]]"], true]);
});

Deno.test("a merge keeps the rating that has more races, with one row on the ladder", async () => {
  using site = await openTestSite();
  const [phone, laptop] = [site.visitor(), site.visitor()];
  for (const visitor of [phone, phone, laptop]) await raceAlone(site, visitor, 1);
  const kept = await ratingOf(phone);
  await phone.post(/\/join\/[\w-]+/.exec((await laptop.post("/me/devices", {})).html)![0], {});
  assert.deepEqual(await ratingOf(laptop), kept);
  const rows = async () => (await laptop.get("/scores?board=link-rated")).all("tr[aria-current]").length;
  assert.equal(await rows(), 1);
  await raceAlone(site, laptop, 1);
  await sweep(site.site);
  assert.deepEqual([await rows(), (await dump(site.kv, "ladder")).length, (await ratingOf(phone)).races], [
    1,
    1,
    3,
  ]);
});

Deno.test("someone who has gone is shown as away, and a late look at the board does not rate them", async () => {
  using site = await openTestSite();
  const [ann, bo] = [site.visitor(), site.visitor()], url = await press(ann);
  await press(bo);
  site.clock.now += TO_START_MS;
  assert.equal((await ann.get(url)).all("[data-away]").length, 0);
  site.clock.now += 3000;
  assert.equal((await ann.get(url)).text("[data-away] .name"), "Away Player 2");

  site.clock.now += 110_000;
  await bo.get(url);
  site.clock.now += 7000;
  assert.match((await bo.get(url)).text("#room-heading"), /You were away/);
  assert.deepEqual([await ratingOf(bo), (await ratingOf(ann)).races], [undefined, 1]);
});

Deno.test("leaving after the start counts as last, even without a look at the board", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), url = await press(ann);
  site.clock.now += TO_START_MS;
  await act(ann, url, "leave");
  await act(ann, url, "skip");
  assert.equal(ofSeats(await ann.get(url), "place")[0], 4);
  assert.ok((await ratingOf(ann)).points < NEW_POINTS);
});

for (const kind of ["race", "battle"]) {
  Deno.test(`a click in a ${kind} stores no sign of life, since Play now has no away seats`, async () => {
    using site = await openTestSite();
    const ann = site.visitor(), url = await press(ann, "link", kind);
    site.clock.now += TO_START_MS;
    await removeAPair(await gameIn(ann, url));
    assert.deepEqual(await Array.fromAsync(site.kv.list({ prefix: ["room-heard"] })), []);
  });

  Deno.test(`someone who has left a ${kind} is offered to skip to its results, and a stranger is not`, async () => {
    using site = await openTestSite();
    const ann = site.visitor(), url = await press(ann, "link", kind);
    site.clock.now += TO_START_MS;
    await act(ann, url, "leave");
    await act(site.visitor(), url, "skip");
    const left = await ann.get(url);
    assert.deepEqual([statusOf(left), left.all("#skip").length], ["racing", 1]);
    await act(ann, url, "skip");
    assert.equal(statusOf(await ann.get(url)), "done");
  });
}
