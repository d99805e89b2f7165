import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { findResult } from "../../core/leaderboards/hiding.ts";
import { banSource, undo } from "../../core/moderation/decisions.ts";
import { readLog } from "../../core/moderation/log.ts";
import { openSite, sweep } from "../../core/play/site.ts";
import { accept, challenge } from "../support/challenges.ts";
import { Faults } from "../support/faults.ts";
import { addEntry, scoresOn, winBasic } from "../support/leaderboards.ts";
import { decide, listedNames, openModeratedSite, press, rankedPlayer } from "../support/moderation.ts";
import { clearBoard } from "../support/moves.ts";
import { dataOf, deviceLink, historyOf, linkDevice, recoveryKey } from "../support/players.ts";
import { act, gameIn, getReady, openRoom } from "../support/rooms.ts";
import { dump } from "../support/stored.ts";

const SCRIPT = "203.0.113.66";

/** One real game from the script's address, and more made-up ones with its source, all above the honest scores. */
async function flood(test, players: number) {
  const first = await rankedPlayer(test, "Bot", 25, SCRIPT);
  const { source } = (await findResult(test.site, first.replay))!;
  await Promise.all(
    Array.from({ length: players - 1 }, (_, i) => addEntry(test.site, 2100 + i % 50, { source })),
  );
  return first;
}

Deno.test("a script floods a leaderboard, and one action brings back every honest entry", async () => {
  using test = await openModeratedSite();
  const { owner, clock } = test, reader = test.visitor();
  for (let i = 0; i < 3; i++) await rankedPlayer(test, `Honest ${i}`, 100 + i, `192.0.2.${i}`);
  for (let i = 3; i < 100; i++) {
    await addEntry(test.site, 1700 - i, { name: `Honest ${i}`, source: `source-${i}` });
  }
  const boards = () => Promise.all(["period=all", "period=week"].map((query) => listedNames(reader, query)));
  const honest = await boards();
  assert.deepEqual(honest.map(({ length }) => length), [100, 100]);

  const { replay } = await flood(test, 120);
  await rankedPlayer(test, "Held bot", 5, SCRIPT);
  const flooded = await boards();
  assert.ok(!flooded.flat().some((name) => name.startsWith("Honest")));

  clock.now += 3_600_000;
  const found = await owner.get(`/admin/queue?find=${replay}`);
  const question = await owner.get(found.find('#search a[href^="/admin/sources/"]').getAttribute("href"));
  assert.equal(question.text("#source h2"), "121 players would be banned");
  assert.deepEqual(await boards(), flooded);
  const done = await press(owner, question, "banSource");
  assert.deepEqual([await boards(), done.all(".case").length], [honest, 0]);

  await press(owner, done, "undo");
  assert.deepEqual(await boards(), flooded);
});

Deno.test("a source's ban that a crash cuts short is finished by the next start, and so is its undoing", async () => {
  using test = await openModeratedSite();
  const reader = test.visitor(), { replay } = await flood(test, 450);
  await rankedPlayer(test, "Honest");
  const countBans = async () => (await dump(test.kv, "ban")).length;
  /** Runs `work` on an instance of its own, whose calls all fail once `isDue`. Then a new instance sweeps. */
  async function crashAndRestart(work, isDue: (bans: number) => boolean) {
    const dying = new Faults();
    let dead = false;
    dying.choose = async (call) => {
      dead ||= call === "commit" && isDue(await countBans());
      return dead ? "locked" : undefined;
    };
    const policy = { callMs: 600_000, totalMs: 600_000, attempts: 1 };
    await assert.rejects(work(openSite(dying.wrap(test.kv), () => test.clock.now, policy)));
    await dying.settle();
    const bans = await countBans();
    assert.ok(bans > 0 && bans < 450, `${bans} players are banned`);
    assert.match((await test.owner.get("/admin/log")).text("[data-decision]"), /Not finished yet/);
    await sweep(test.instance().site);
    assert.doesNotMatch((await test.owner.get("/admin/log")).text("main"), /Not finished yet/);
  }

  await crashAndRestart((site) => banSource(site, { replay }), (bans) => bans > 250);
  assert.deepEqual([await countBans(), await listedNames(reader)], [450, ["Honest"]]);
  assert.equal((await dump(test.kv, "score")).length, 2);

  const [{ key }] = await readLog(test.site);
  await crashAndRestart((site) => undo(site, key), (bans) => bans < 200);
  assert.deepEqual([await countBans(), (await dump(test.kv, "score")).length], [0, 2 * 451]);
});

Deno.test("undoing a source's ban frees nobody who has a ban of their own", async () => {
  using test = await openModeratedSite();
  const { owner } = test, players = [];
  for (const name of ["Before", "After", "Bystander"]) players.push(await rankedPlayer(test, name));
  await decide(owner, { do: "ban", player: players[0].id });
  const done = await decide(owner, { do: "banSource", replay: players[2].replay });
  assert.match(done.text("#done"), /with 2 players/);
  await decide(owner, { do: "ban", replay: players[1].replay });
  await press(owner, done, "undo");
  assert.deepEqual(await listedNames(owner), ["Bystander"]);
});

Deno.test("a ban takes a name off leaderboards, replays, challenges and previews, until it is lifted", async () => {
  using test = await openModeratedSite();
  const { owner } = test,
    troll = await rankedPlayer(test, "Trollface"),
    ada = await rankedPlayer(test, "Ada", 150);
  const [theirs, adas] = [await challenge(troll.game), await challenge(ada.game)];
  await (await accept(troll.visitor, adas)).press("resign");
  const paths = [
    "/scores",
    "/scores?period=week",
    `/r/${troll.replay}?move=80`,
    theirs,
    adas,
    troll.game.url,
  ];
  const pagesWithName = async () => {
    const pages = await Promise.all([...paths, "/challenges"].map((path) => ada.visitor.get(path)));
    assert.ok(pages.every(({ code }) => code === 200));
    return paths.filter((_, i) => pages[i].html.includes("Trollface"));
  };
  assert.deepEqual(await pagesWithName(), paths);

  await decide(owner, { do: "ban", replay: troll.replay });
  assert.deepEqual(await pagesWithName(), []);
  assert.equal((await ada.visitor.get(adas)).all("[data-score]").length, 1);
  assert.equal((await troll.visitor.get(adas)).all("[data-score]").length, 2);
  assert.match((await troll.visitor.get("/me")).text("main h2"), /Trollface/);

  await winBasic(test, troll.visitor, 30);
  assert.deepEqual([await listedNames(owner), (await historyOf(troll.visitor)).includes(2150)], [
    ["Ada"],
    true,
  ]);
  await decide(owner, { do: "unban", player: troll.id });
  assert.deepEqual([await pagesWithName(), await scoresOn(owner)], [paths, [1800, 1550]]);
});

Deno.test("a banned player can still race with friends, who are given no name for them", async () => {
  using test = await openModeratedSite();
  const troll = await rankedPlayer(test, "Trollface"), friend = test.visitor();
  await decide(test.owner, { do: "ban", player: troll.id });
  const url = await openRoom(troll.visitor);
  await act(friend, url, "join", { name: "Ada" });
  await getReady(url, [troll.visitor, friend]);
  test.clock.now += 10_000;
  const game = await gameIn(troll.visitor, url);
  await clearBoard(game);
  assert.equal(game.page.status, "won");
  for (const reader of [friend, test.visitor()]) {
    assert.doesNotMatch((await reader.get(url)).html, /Trollface/);
  }
});

Deno.test("a banned player cannot merge either way, but can add a device that has no player", async () => {
  using test = await openModeratedSite();
  const troll = await rankedPlayer(test, "Trollface"), ada = await rankedPlayer(test, "Ada");
  await decide(test.owner, { do: "ban", player: troll.id });
  for (const [host, guest] of [[troll, ada], [ada, troll]]) {
    const byLink = await guest.visitor.post(await deviceLink(host.visitor), {});
    const byKey = await guest.visitor.post("/recover", { key: await recoveryKey(host.visitor) });
    assert.deepEqual([byLink.code, byKey.code, (await dataOf(guest.visitor)).id], [409, 409, guest.id]);
    assert.match(byLink.text("main"), /cannot be merged/);
  }
  const phone = test.visitor();
  await linkDevice(troll.visitor, phone);
  const { id, banned } = await dataOf(phone);
  assert.deepEqual([id, banned, await listedNames(phone)], [troll.id, true, ["Ada"]]);
});

Deno.test("a banned player who erases themselves leaves nothing to restore, even through an older backup", async () => {
  using test = await openModeratedSite();
  const { owner } = test, { visitor, id, replay } = await rankedPlayer(test, "Trollface");
  await owner.post("/reports", { replay });
  for (const action of ["resetName", "remove", "ban"]) await decide(owner, { do: action, replay });
  const backup = await Array.fromAsync(exportLines(test.site));
  await visitor.post("/me/delete", (await visitor.get("/me/delete")).hiddenFields("form"));

  async function assertNothingLeft() {
    for (const table of ["decision", "ban", "complaints", "player-entries", "score"]) {
      assert.deepEqual(await dump(test.kv, table), [], table);
    }
    assert.ok(!JSON.stringify(await dump(test.kv)).includes("Trollface"));
  }
  await assertNothingLeft();
  for (
    const form of [{ do: "undo", decision: `${id}.1` }, { do: "unban", player: id }, { do: "ban", replay }]
  ) {
    assert.equal((await owner.post("/admin/queue", form)).code, 404);
  }
  await importLines(test.site, () => backup);
  assert.equal((await owner.get("/admin/log")).find("[data-decision]"), null);
  await sweep(test.site);
  await assertNothingLeft();
});

Deno.test("bans, reports and the log survive an export, and can be undone after the import", async () => {
  using test = await openModeratedSite();
  using copy = await openModeratedSite();
  const { replay } = await rankedPlayer(test, "Trollface", 50, SCRIPT), ada = await rankedPlayer(test, "Ada");
  await test.owner.post("/reports", { player: ada.id });
  await decide(test.owner, { do: "banSource", replay });
  const backup = await Array.fromAsync(exportLines(test.site));
  await importLines(copy.site, () => backup);

  assert.deepEqual(await listedNames(copy.owner), ["Ada"]);
  assert.equal((await copy.owner.get("/admin/queue")).text("#reports .player"), "Ada");
  await press(copy.owner, await copy.owner.get("/admin/log"), "undo");
  assert.deepEqual(await listedNames(copy.owner), ["Trollface", "Ada"]);
});
