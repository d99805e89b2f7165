import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { HOST_WAIT_MS } from "../../core/rooms/room.ts";
import { MOST_STREAMS } from "../../routes/stream_limits.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { act, gather, listen, ofSeats, startRace, statusOf, TINY } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { ManualTimers } from "../support/timers.ts";
import { HTMX } from "../support/visitor.ts";

Deno.test("a stream tells of moves, the lead, the last call and the result, and holds no secret", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, ["Ann", "Bo"]);
  await using anonymous = await listen(site.app.request, url);
  await using own = await listen(site.app.request, url, people[0]);
  assert.match(own.response.headers.get("content-type")!, /^text\/event-stream/);
  assert.deepEqual(ofSeats(await anonymous.until(), "progress"), [0, 0]);
  assert.match((await own.until()).text("[aria-current]"), /Ann/);

  await removeAPair(bo);
  const lead = await own.until((page) => ofSeats(page, "progress")[1] === 1);
  assert.equal(lead.text('[hx-target="#news"] [data-sound=behind]'), "Bo takes the lead");
  await removeAPair(bo);
  assert.ok(!(await own.until((page) => ofSeats(page, "progress")[1] === 2)).find('[hx-target="#news"]'));
  await clearBoard(bo);
  await own.until((page) => page.html.includes("Bo has cleared it! 30 s left"));
  assert.equal(await own.nextEvent(), "event: lastcall\ndata: lastcall");

  await ann.press("resign");
  for (const stream of [anonymous, own]) {
    const done = await stream.until((page) => statusOf(page) === "done");
    assert.deepEqual(ofSeats(done, "place"), [2, 1]);
    assert.match(done.text('[hx-target="#news"]'), /^Bo wins/);
    for (
      const secret of [
        ann.id,
        bo.id,
        ...people.map(({ cookies }) => cookies.get("player")!),
        "data-kind",
      ]
    ) {
      assert.ok(!stream.heard().includes(secret));
    }
  }
});

Deno.test("a reader who falls behind gets the latest state, and none between", async () => {
  using site = await openTestSite();
  const { url, people: [host] } = await gather(site, ["Ann"]);
  await using slow = await listen(site.app.request, url);
  await using quick = await listen(site.app.request, url);
  await slow.until();
  for (let seats = 2; seats <= 6; seats++) {
    await act(host, url, "add", { pace: "slow" });
    await quick.until((page) => page.all("[data-seat]").length === seats);
  }
  assert.equal((await slow.until()).all("[data-seat]").length, 6);
});

Deno.test("a rival's move is shown without reading the room again, and a finish still ends the round", async () => {
  let reportReads = 0;
  const watched: number[] = [];
  using site = await openTestSite({
    timers: new ManualTimers(),
    wrap: (kv) => ({
      get: kv.get.bind(kv),
      getMany: kv.getMany.bind(kv),
      list: ((selector: { prefix: Deno.KvKey }, options: Deno.KvListOptions) => {
        if (selector.prefix?.[0] === "match-report") reportReads++;
        return kv.list(selector, options);
      }) as Deno.Kv["list"],
      atomic: kv.atomic.bind(kv),
      watch: ((keys: Deno.KvKey[]) => (watched.push(keys.length), kv.watch(keys))) as Deno.Kv["watch"],
    }),
  });
  const { url, games: [ann, bo, ...others] } = await startRace(site, [..."ABCDEFGH"], {
    game: "link",
    rows: 6,
    cols: 8,
  });
  await using stream = await listen(site.app.request, url);
  await stream.until();
  const readsByMove = [];
  for (let pairs = 1; pairs <= 8; pairs++) {
    reportReads = 0;
    await removeAPair(bo);
    await stream.until((page) => ofSeats(page, "progress")[1] === pairs);
    readsByMove.push(reportReads);
  }
  // The feed's first reads may still be under way during the first moves.
  assert.deepEqual([readsByMove.slice(4), watched], [[0, 0, 0, 0], [2]]);

  for (const other of others) await other.press("resign");
  await bo.press("resign");
  await ann.press("resign");
  assert.deepEqual(ofSeats(await stream.until((page) => statusOf(page) === "done"), "place").slice(0, 2), [
    2,
    1,
  ]);
});

Deno.test("moves on another instance are found by the watch, with no poll", async () => {
  using site = await openTestSite({ timers: new ManualTimers() });
  const { url, games } = await startRace(site, ["Ann", "Bo"]);
  await using stream = await listen(site.instance().app.request, url);
  await stream.until();
  for (const pairs of [1, 2, 3]) {
    await Promise.all(games.map(removeAPair));
    await stream.until((page) => ofSeats(page, "progress").every((amount) => amount === pairs));
  }
});

Deno.test("all readers of one language get seats that were drawn once, and only their own is marked", async () => {
  using site = await openTestSite({ timers: new ManualTimers() });
  const { url, people, games } = await startRace(site, ["Ann", "Bo"]);
  await using streams = new AsyncDisposableStack();
  const readers = [...people, ...Array(20).fill(undefined)];
  const open = await Promise.all(
    readers.map(async (one) => streams.use(await listen(site.app.request, url, one))),
  );
  // The feed's first reads are over once a few moves have come through.
  for (const pairs of [1, 2, 3]) {
    await removeAPair(games[1]);
    for (const stream of open) await stream.until((page) => ofSeats(page, "progress")[1] === pairs);
  }

  const { progress } = CATALOGUES.en.rooms, real = progress.link;
  let drawn = 0;
  progress.link = (pairs) => (drawn += Number(pairs === 1), real(pairs));
  try {
    await removeAPair(games[0]);
    const pages = await Promise.all(open.map((stream) => stream.until()));
    assert.deepEqual(pages.map((page) => page.find("[aria-current]")?.id), [
      "seat-1",
      "seat-2",
      ...Array(20).fill(undefined),
    ]);
    // Ann's seat is drawn once for everyone and once for her.
    assert.equal(drawn, 2);
  } finally {
    progress.link = real;
  }
});

Deno.test("a ready guest may take over from a host who has been silent for 30 s", async () => {
  const timers = new ManualTimers();
  using site = await openTestSite({ timers });
  const { url, people: [ann, bo, cy] } = await gather(site, ["Ann", "Bo", "Cy"]);
  const order = async () => ofSeats(await bo.get(url), "seat");
  await act(bo, url, "ready");
  site.clock.now += HOST_WAIT_MS - 1;
  await using stream = await listen(site.app.request, url, bo, {}, timers);
  assert.ok(!(await stream.until()).find("#take-over"));
  await act(bo, url, "host");
  assert.deepEqual(await order(), [1, 2, 3]);

  site.clock.now += 1;
  await stream.until((page) => page.find("#take-over"));
  await act(cy, url, "host");
  assert.deepEqual(await order(), [1, 2, 3]);
  await act(bo, url, "host");
  assert.deepEqual(await order(), [2, 1, 3]);
  await stream.until((page) => page.html.includes("You are the host now"));

  // The new host got ready before they too went away, and only a host can start without Ann.
  await act(cy, url, "ready");
  await ann.get(url);
  site.clock.now += HOST_WAIT_MS;
  assert.ok(!(await bo.get(url)).find("#take-over"));
  await act(cy, url, "host");
  assert.deepEqual(await order(), [3, 2, 1]);
  await act(cy, url, "start");
  assert.equal(statusOf(await cy.get(url)), "counting");
});

Deno.test("a guest is told when a change of game has made them unready", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  await act(bo, url, "ready");
  await using stream = await listen(site.app.request, url, bo);
  await stream.until();
  await act(ann, url, "set", TINY);
  assert.ok((await bo.get(url)).find(".seat.ready"), "Choosing the same game again changes nothing");
  await act(ann, url, "set", { game: "lines" });
  const page = await stream.until();
  assert.deepEqual([page.text('[hx-target="#news"]'), page.text("#ready")], [
    "New game. Are you ready?",
    "I’m ready",
  ]);
});

Deno.test("a store whose watch fails is polled, and the failure is logged", async () => {
  const timers = new ManualTimers();
  using site = await openTestSite({
    timers,
    wrap: (kv) => ({
      get: kv.get.bind(kv),
      getMany: kv.getMany.bind(kv),
      list: kv.list.bind(kv),
      atomic: kv.atomic.bind(kv),
      watch: () =>
        new ReadableStream({ pull: (controller) => controller.error(new Error("no watches here")) }),
    }),
  });
  const { url } = await gather(site, ["Ann"]);
  await using stream = await listen(site.app.request, url, undefined, {}, timers);
  await stream.until();
  await act(site.instance().visitor(), url, "join", { name: "Bo" });
  assert.equal((await stream.until()).text('[hx-target="#news"]'), "Bo joined");
  assert.match(site.logged.join(), /watch failed.*no watches here/);
});

Deno.test("streams end with their room and with the process", async () => {
  const stopping = new AbortController(), timers = new ManualTimers();
  using site = await openTestSite({ stopping: stopping.signal, timers });
  const old = await gather(site, ["Ann"]);
  await using expiring = await listen(site.app.request, old.url, undefined, {}, timers);
  await expiring.until();
  site.clock.now += 7 * DAY_MS;
  await expiring.until((page) => page.find(".missing-room"));
  assert.equal(await expiring.nextEvent(), null);
  await using returning = await listen(site.app.request, old.url, undefined, HTMX);
  assert.ok((await returning.until()).find(".missing-room"));

  await using stream = await listen(site.app.request, (await gather(site, ["Bo"])).url);
  await stream.until();
  const waiting = stream.nextEvent();
  stopping.abort();
  assert.equal(await waiting, null);
});

Deno.test("streams are bounded for each room and address, and spectators cannot lock a racer out", async () => {
  using site = await openTestSite({ rateLimits: {}, trustedProxies: 1 });
  await using streams = new AsyncDisposableStack();
  const open = async (url: string, address: string, visitor?: ReturnType<typeof site.visitor>) =>
    streams.use(await listen(site.app.request, url, visitor, { "x-forwarded-for": address }));

  for (const _ of [1, 2]) {
    const { url } = await gather(site, ["Ann"], { ...TINY, seats: 100 });
    for (let i = 0; i < 2 * 100 + 64; i++) assert.equal((await open(url, "192.0.2.1")).response.status, 200);
    assert.equal((await open(url, "192.0.2.9")).response.status, 429);
  }
  const { url, people: [host] } = await gather(site, ["Bo"]);
  assert.equal((await open(url, "192.0.2.1")).response.status, 429);

  const first = await open(url, "192.0.2.2");
  for (let i = 1; i < 2 * 8 + 64; i++) await open(url, "192.0.2.2");
  assert.equal((await open(url, "192.0.2.3")).response.status, 429);
  await first[Symbol.asyncDispose]();
  assert.equal((await open(url, "192.0.2.3")).response.status, 200);
  assert.equal((await open(url, "192.0.2.3", host)).response.status, 200);
});

Deno.test("a player's oldest stream gives way to their newest, so nobody can lock the host out", async () => {
  using site = await openTestSite({ rateLimits: {} });
  await using streams = new AsyncDisposableStack();
  const { url, people: [host, guest] } = await gather(site, ["Ann", "Bo"]), opened = [];
  for (let i = 0; i < 100; i++) opened.push(streams.use(await listen(site.app.request, url, guest)));
  assert.ok(opened.every(({ response }) => response.status === 200));
  const firstEvents = await Promise.all(opened.map((stream) => stream.nextEvent()));
  assert.deepEqual(firstEvents.map(Boolean), opened.map((_, i) => i >= 100 - MOST_STREAMS.player));
  assert.equal(streams.use(await listen(site.app.request, url, host)).response.status, 200);
});

Deno.test("a quiet stream has a heartbeat every 15 s, which stops with it", async () => {
  const timers = new ManualTimers();
  using site = await openTestSite({ timers });
  const { url } = await gather(site, ["Ann"]);
  {
    await using stream = await listen(site.app.request, url);
    await stream.until();
    for (const _ of [1, 2]) {
      assert.equal(Math.max(...[...timers.waiting].map(({ ms }) => ms)), 15_000);
      const next = stream.nextEvent();
      timers.fire(15_000);
      assert.equal(await next, "event: heartbeat\ndata: heartbeat");
    }
  }
  assert.equal(timers.waiting.size, 0);
});
