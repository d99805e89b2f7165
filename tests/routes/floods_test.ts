/** Floods of the lists that have no entries: the ladders, and challenges' tables. */
import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { banCommand, unbanCommand } from "../../core/admin/moderation.ts";
import { sweep } from "../../core/play/site.ts";
import { GAME_LIFETIME_MS } from "../../core/store/games.ts";
import { accept, challenge, replayOf, SMALL_LINK } from "../support/challenges.ts";
import { clearBoard } from "../support/moves.ts";
import { visitorAt } from "../support/leaderboards.ts";
import { listedNames, openModeratedSite, press, rankedPlayer } from "../support/moderation.ts";
import { press as playNow, raceAlone, rivalsOf } from "../support/play_now.ts";
import { dataOf, linkDevice } from "../support/players.ts";
import { dump } from "../support/stored.ts";

const SCRIPT = "203.0.113.66", LADDER = "board=link-rated";

async function arrive(test, address: string, name = "") {
  const visitor = visitorAt(test, address);
  await visitor.post("/me", { name });
  return visitor;
}

Deno.test("from one flag on a ladder, one action bans a script's nameless racers and their recordings", async () => {
  using test = await openModeratedSite();
  const { owner } = test, ada = await arrive(test, "192.0.2.1", "Ada");
  for (let i = 0; i < 3; i++) await raceAlone(test, await arrive(test, SCRIPT));
  await raceAlone(test, ada, 1);
  assert.equal((await listedNames(ada, LADDER)).length, 4);

  const fields = (await ada.get(`/scores?${LADDER}`)).hiddenFields('form[action="/reports"]');
  assert.equal((await ada.post("/reports", { ...Object.fromEntries(fields), about: "result" })).code, 303);
  const link = (await owner.get("/admin/queue")).find('#reports a[href^="/admin/sources/"]');
  const question = await owner.get(link.getAttribute("href"));
  assert.equal(question.text("#source h2"), "3 players would be banned");
  const done = await press(owner, question, "banSource");
  assert.deepEqual([await listedNames(ada, LADDER), done.all(".case").length], [["Ada"], 0]);
  const { page } = await raceAlone(test, await arrive(test, "192.0.2.2", "Bo"), 1);
  assert.ok(!rivalsOf(page).includes("recording"));

  await press(owner, done, "undo");
  assert.equal((await listedNames(ada, LADDER)).length, 5);
});

Deno.test("one command clears a script's tries from a challenge, by a replay or by a player's id", async () => {
  using test = await openModeratedSite();
  const ada = await rankedPlayer(test, "Ada"), url = await challenge(ada.game), tries = [];
  for (let i = 0; i < 3; i++) {
    tries.push(await accept(await arrive(test, SCRIPT), url, `Spam ${i}`));
    await tries[i].press("resign");
  }
  const countRows = async () => (await ada.visitor.get(url)).all("[data-score]").length;
  for (const who of [replayOf(tries[0]), (await dataOf(tries[1].visitor)).id]) {
    assert.match(await banCommand(test.site, who, true), /Players: 3\.$/);
    assert.equal(await countRows(), 1);
    await unbanCommand(test.site, who, true);
    assert.equal(await countRows(), 4);
  }
  assert.match(await banCommand(test.site, ada.id, true), /Players: 1\.$/);
});

Deno.test("a ban brings back the results that a flood pushed off a challenge, also from a backup", async () => {
  using test = await openModeratedSite({ rateLimits: {} });
  using copy = await openModeratedSite();
  const ada = await arrive(test, "192.0.2.1", "Ada"), game = await ada.start(SMALL_LINK);
  test.clock.now += 30_000;
  await clearBoard(game);
  const url = await challenge(game);
  async function win(address: string, name: string, seconds: number) {
    const attempt = await accept(visitorAt(test, address), url, name);
    await attempt.press("start");
    test.clock.now += seconds * 1000;
    await clearBoard(attempt);
    return replayOf(attempt);
  }
  const namesOn = async (site) =>
    (await site.visitor().get(url)).all("[data-score] bdi").map((name) => name.textContent);
  await win("192.0.2.3", "Cy", 20);
  await win("192.0.2.2", "Bo", 10);
  let spam = "";
  for (let i = 0; i < 101; i++) spam = await win(SCRIPT, "Spam", 1);
  await win("192.0.2.4", "Di", 15);
  const flooded = [...Array(99).fill("Spam"), "Ada"];
  assert.deepEqual(await namesOn(test), flooded);

  await banCommand(test.site, spam, true);
  assert.deepEqual(await namesOn(test), ["Bo", "Di", "Cy", "Ada"]);
  await importLines(copy.site, () => exportLines(test.site, assert.fail));
  assert.deepEqual(await namesOn(copy), ["Bo", "Di", "Cy", "Ada"]);
  await unbanCommand(test.site, spam, true);
  assert.deepEqual(await namesOn(test), flooded);

  assert.equal((await dump(test.kv, "challenge-result")).length, 5);
  test.clock.now += GAME_LIFETIME_MS + 1;
  await sweep(test.site);
  assert.deepEqual(await dump(test.kv, "challenge-result"), []);
});

Deno.test("a racer's source follows a merge and an export, and goes with an erasure or after 90 days", async () => {
  using test = await openModeratedSite();
  using copy = await openModeratedSite();
  const [host, guest, other] = await Promise.all(["A", "B", "C"].map((name) => arrive(test, SCRIPT, name)));
  for (const visitor of [guest, other]) await playNow(visitor);
  await linkDevice(host, guest);
  const backup = await Array.fromAsync(exportLines(test.site));
  assert.ok(!backup.join().includes(SCRIPT));
  await importLines(copy.site, () => backup);
  assert.match(await banCommand(copy.site, (await dataOf(host)).id, true), /Players: 2\.$/);

  const countRows =
    async () => [(await dump(test.kv, "player-source")).length, (await dump(test.kv, "source")).length];
  await host.post("/me/delete", (await host.get("/me/delete")).hiddenFields("form"));
  assert.deepEqual(await countRows(), [1, 1]);
  await importLines(test.site, () => backup);
  await sweep(test.site);
  assert.deepEqual(await countRows(), [1, 1]);
  test.clock.now += GAME_LIFETIME_MS + 1;
  await sweep(test.site);
  assert.deepEqual(await countRows(), [0, 0]);
});
