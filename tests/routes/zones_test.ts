/** A player's time zone: where it comes from, the dates that follow from it, and what a change of it does. */
import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import {
  LINES,
  LINK,
  moveTo,
  playAndResign,
  replayOf,
  scoresOn,
  setTime,
  streakOf,
  todayOf,
} from "../support/dailies.ts";
import { clearBoard, scoreAtLeast } from "../support/moves.ts";
import { beginAGame, dataOf, linkDevice, winAPair } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";

const SHANGHAI = "Asia/Shanghai", LOS_ANGELES = "America/Los_Angeles", NEW_YORK = "America/New_York";

for (
  const [zone, offset, hours] of [[SHANGHAI, "+08:00", ["09", "07", "09"]], [LOS_ANGELES, "-08:00", [
    "09",
    "20",
    "09",
  ]]] as const
) {
  Deno.test(`in ${zone}, three dates in a row are a streak of 3, and the history has those dates`, async () => {
    using site = await openTestSite();
    const visitor = await moveTo(site.visitor(), zone);
    for (const [index, hour] of hours.entries()) {
      setTime(site, `2027-01-${18 + index}T${hour}:00${offset}`);
      assert.equal(await todayOf(visitor), `2027-01-${18 + index}`);
      const game = await visitor.start(LINK);
      assert.ok(game.page.ranked);
      await playAndResign(game);
    }
    assert.equal(await streakOf(visitor), 3);
    const dates = (await visitor.get("/me")).all("#history time").map((time) => time.textContent);
    assert.deepEqual(dates, ["Jan 20, 2027", "Jan 19, 2027", "Jan 18, 2027"]);
    const data = await dataOf(visitor);
    assert.deepEqual([data.zone, data.dailyRuns], [zone, [{ from: "2027-01-18", to: "2027-01-20" }]]);

    setTime(site, `2027-01-21T23:59${offset}`);
    assert.equal(await streakOf(visitor), 3);
    setTime(site, `2027-01-22T00:00${offset}`);
    assert.equal(await streakOf(visitor), 0);
  });
}

Deno.test("a date has one puzzle and one leaderboard, in whichever zone it is played", async () => {
  using site = await openTestSite();
  const [east, west] = [
    await moveTo(site.visitor(), "Pacific/Kiritimati"),
    await moveTo(site.visitor(), "Pacific/Pago_Pago"),
  ];
  setTime(site, "2027-01-18T00:00+14:00");
  const first = await east.start(LINK), { position } = first.page;
  assert.notEqual((await west.start(LINK)).page.position, position);
  await clearBoard(first);
  setTime(site, "2027-01-18T23:59-11:00");
  const last = await west.start(LINK);
  assert.equal(last.page.position, position);
  await clearBoard(last);
  assert.equal((await scoresOn(east, "link-daily", "2027-01-18")).length, 2);
  assert.equal((await west.get("/scores?board=link-daily")).text(".days h2"), "Jan 18, 2027");
  assert.equal((await east.get("/scores?board=link-daily")).text(".days h2"), "Jan 20, 2027");
});

for (
  const [name, date, end] of [["23", "2027-03-14", "2027-03-15T04:00Z"], [
    "25",
    "2027-11-07",
    "2027-11-08T05:00Z",
  ]]
) {
  Deno.test(`on a day of ${name} hours, a first try is ranked until midnight by the clock`, async () => {
    using site = await openTestSite();
    setTime(site, `${date}T05:30Z`);
    const visitor = await moveTo(site.visitor(), NEW_YORK), game = await visitor.start(LINES);
    site.clock.now = Date.parse(end) - 1;
    assert.deepEqual([await todayOf(visitor), (await game.reload()).ranked], [date, true]);
    site.clock.now++;
    assert.equal((await game.reload()).ranked, false);
    await playAndResign(game);
    await playAndResign(await visitor.start(LINES));
    assert.equal(await streakOf(visitor), 2);
  });
}

Deno.test("a first try is judged in the zone in which it began", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T15:00Z");
  for (const [from, to, ranked] of [[SHANGHAI, LOS_ANGELES, false], [LOS_ANGELES, SHANGHAI, true]] as const) {
    setTime(site, "2027-01-18T15:00Z");
    const visitor = await moveTo(site.visitor(), from), game = await visitor.start(LINES);
    await scoreAtLeast(game, 10);
    await moveTo(visitor, to);
    setTime(site, "2027-01-18T17:00Z");
    assert.equal((await game.press("resign")).ranked, ranked);
  }
});

Deno.test("a change of zone gives no second first try, backwards or forwards", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T20:00Z");
  const visitor = site.visitor();
  for (const ranked of [true, false]) {
    for (const zone of [SHANGHAI, LOS_ANGELES]) {
      const game = await (await moveTo(visitor, zone)).start(LINK);
      assert.equal(game.page.ranked, ranked, zone);
      await playAndResign(game);
    }
  }
  assert.equal(await streakOf(visitor), 2);
  // The result of the 19th still offers "Try again", though it is the 18th here.
  assert.equal((await visitor.start({ ...LINK, day: "2027-01-19" })).page.ranked, false);
  assert.equal((await visitor.post("/games", { ...LINES, day: "2027-01-19" })).code, 400);
});

Deno.test("practising a date that has not closed spends its first try", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T20:00Z");
  const visitor = await moveTo(site.visitor(), SHANGHAI);
  const practice = await visitor.start({ ...LINK, day: "2027-01-18" }), { position, ranked } = practice.page;
  await playAndResign(practice);
  assert.deepEqual([ranked, await streakOf(visitor)], [false, 0]);

  await moveTo(visitor, LOS_ANGELES);
  assert.ok((await visitor.get("/daily")).text(".dailies").includes(CATALOGUES.en.daily.again));
  const { page } = await visitor.start(LINK);
  assert.deepEqual([page.position, page.ranked], [position, false]);
  assert.ok((await visitor.start(LINES)).page.ranked);
});

Deno.test("a date that a change of zone skips neither breaks a streak nor adds to it", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T23:30-11:00");
  const visitor = await moveTo(site.visitor(), "Pacific/Pago_Pago");
  await playAndResign(await visitor.start(LINK));
  await moveTo(visitor, "Pacific/Kiritimati");
  assert.deepEqual([await todayOf(visitor), await streakOf(visitor)], ["2027-01-20", 1]);
  await playAndResign(await visitor.start(LINK));
  assert.equal(await streakOf(visitor), 2);
  assert.ok((await visitor.get("/me")).text(".streak").includes(CATALOGUES.en.me.streak.longest(2)));
});

Deno.test("a change of zone excuses the date that it cuts short, unless it is taken back, and no missed date", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T09:00-08:00");
  const [flies, returns, misses] = [site.visitor(), site.visitor(), site.visitor()];
  for (const visitor of [flies, returns, misses]) {
    await playAndResign(await (await moveTo(visitor, LOS_ANGELES)).start(LINK));
  }

  setTime(site, "2027-01-19T09:00-08:00");
  await moveTo(flies, SHANGHAI);
  await moveTo(await moveTo(returns, SHANGHAI), LOS_ANGELES);
  setTime(site, "2027-01-20T01:00-08:00");
  await moveTo(misses, SHANGHAI);
  assert.deepEqual([await streakOf(flies), await streakOf(returns), await streakOf(misses)], [1, 0, 0]);
});

Deno.test("leaderboards, replays, challenges and the Continue list show dates in the reader's zone", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T20:00Z");
  const visitor = await moveTo(site.visitor(), SHANGHAI), game = await visitor.start({ game: "link" });
  const replay = replayOf(await clearBoard(game));
  await visitor.post("/challenges", { replay: replay.slice("/r/".length) });
  await beginAGame(visitor);
  for (const [zone, date] of [[SHANGHAI, "19"], [LOS_ANGELES, "18"]]) {
    await moveTo(visitor, zone);
    assert.equal((await visitor.get("/scores")).text("tbody time"), `Jan ${date}, 2027`);
    assert.ok((await visitor.get(`${replay}?move=999`)).text(".credits").includes(`Jan ${date}, 2027`));
    assert.ok((await visitor.get("/challenges")).text("main").includes(`Jan ${date}`));
    assert.equal((await visitor.get("/me/games")).text("time"), `Jan ${date}`);
  }
});

Deno.test("the browser's offer becomes the zone of a player who has none, and never replaces one", async () => {
  using site = await openTestSite();
  setTime(site, "2027-01-18T20:00Z");
  const phone = site.visitor(), laptop = site.visitor();
  assert.ok((await phone.get("/daily")).find("script[data-dated]"));
  phone.cookies.set("zone", encodeURIComponent(SHANGHAI));
  assert.equal((await phone.get("/daily")).find("script[data-dated]"), null);
  assert.equal(await todayOf(phone), "2027-01-19");
  assert.deepEqual(await Array.fromAsync(site.kv.list({ prefix: ["player"] })), []);

  await winAPair(phone);
  laptop.cookies.set("zone", encodeURIComponent(LOS_ANGELES));
  await linkDevice(phone, laptop);
  assert.equal(await todayOf(laptop), "2027-01-19");
  await moveTo(laptop, NEW_YORK);
  assert.equal((await phone.get("/settings")).find("#zone [selected]").getAttribute("value"), NEW_YORK);
  assert.equal(phone.cookies.get("zone"), encodeURIComponent(NEW_YORK));
});

Deno.test("a merge keeps the zone of the link's maker, or else the guest's, and an erasure forgets it", async () => {
  using site = await openTestSite();
  const [host, guest, third] = [
    site.visitor(),
    await moveTo(site.visitor(), SHANGHAI),
    await moveTo(site.visitor(), NEW_YORK),
  ];
  await linkDevice(host, guest);
  await linkDevice(host, third);
  assert.equal((await dataOf(third)).zone, SHANGHAI);

  await third.post("/me/delete", { confirm: "on" });
  assert.ok(!third.cookies.get("zone"));
  assert.doesNotMatch(
    JSON.stringify(await Array.fromAsync(site.kv.list({ prefix: [] }))),
    /Shanghai|New_York/,
  );
});

Deno.test("a zone that is none is refused beside its field, and nothing else is saved", async () => {
  using site = await openTestSite();
  const visitor = await moveTo(site.visitor(), " america/new york ");
  for (const zone of ["Shanghai", "+08:00", "<b>"]) {
    const page = await visitor.post("/settings", { zone, theme: "dark", name: "Ann" });
    assert.equal(page.code, 400);
    assert.match(page.text(".field-error"), /Time zone.*Asia\/Shanghai/);
  }
  const { zone, name } = await dataOf(visitor);
  assert.deepEqual([zone, name, visitor.cookies.get("theme")], [NEW_YORK, "", "auto"]);

  const stranger = site.visitor();
  stranger.cookies.set("zone", "Mars%2FOlympus");
  assert.equal(await todayOf(stranger), "2027-01-15");
});
