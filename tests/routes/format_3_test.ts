import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { TABLES } from "../../core/admin/records.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { addressOf } from "../../core/match/together/partners.ts";
import { sweep } from "../../core/site.ts";
import { clicksOfAnyMove, formOf, viewAfter } from "../support/autoplay.ts";
import { listedNames, openModeratedSite } from "../support/moderation.ts";
import { ratingOf } from "../support/play_now.ts";
import { statusOf } from "../support/rooms.ts";
import { SAMPLE_COOKIE, SAMPLE_EXPORTED_AT } from "../support/sample.ts";
import { answer, TRAIN } from "../support/trainer.ts";
import { Game } from "../support/visitor.ts";

const FIXTURE = new URL("../fixtures/format-3.jsonl.gz", import.meta.url);
const LINES = gunzipSync(Deno.readFileSync(FIXTURE)).toString().trimEnd().split("\n");
const rowsOf = (lines: string[]) =>
  Object.groupBy(lines.slice(1, -1).map((line) => JSON.parse(line)), ({ table }) => table);
const ROWS = rowsOf(LINES);

async function openImported() {
  const test = await openModeratedSite(), player = test.visitor();
  test.clock.now = SAMPLE_EXPORTED_AT;
  await importLines(test.site, () => LINES);
  player.cookies.set("player", SAMPLE_COOKIE);
  return { ...test, player };
}

Deno.test("the fixture of format 3 has every table, and is exported again as it was", async () => {
  using test = await openImported();
  const missing = TABLES.map(({ name }) => name).filter((name) => !ROWS[name]);
  // Only earlier formats export these two.
  assert.deepEqual(missing, ["score", "lane"]);
  const again = rowsOf(await Array.fromAsync(exportLines(test.site, assert.fail)));
  // This site's owner has signed in too.
  assert.equal(again["owner-session"]!.length, 2);
  assert.deepEqual({ ...again, "owner-session": ROWS["owner-session"] }, { ...ROWS });
});

Deno.test("its player, leaderboard, queue, challenge, trainer and rooms open", async () => {
  using test = await openImported();
  const { player, owner } = test;
  assert.equal((await player.get("/me")).find("[name=name]").getAttribute("value"), '小明 "🐼"');
  assert.equal((await ratingOf(player)).races, 1);
  assert.deepEqual((await listedNames(player)).toSorted(), ["Ada", '小明 "🐼"']);
  assert.match((await owner.get("/admin/queue")).text("main"), /(?=.*Flash)(?=.*Ada)/s);
  assert.equal((await player.get(`/c/${ROWS.challenge![0].key[0]}`)).all("[data-score]").length, 100);

  const exercise = await player.create(TRAIN);
  assert.ok(ROWS["trainer-exercise"]!.some(({ key }) => exercise.url.endsWith(key[0])));
  await exercise.click(...exercise.page.selected);
  assert.equal((await answer(exercise, "right")).data("verdict"), "right");

  const rooms = await Promise.all(ROWS.room!.map(({ key }) => player.get(`/room/${key[0]}`)));
  assert.deepEqual(
    rooms.map(statusOf).toSorted().join(" "),
    "done racing racing racing racing waiting waiting",
  );
});

Deno.test("each of its unfinished games can be played on, its replays open, and all is swept in the end", async () => {
  using test = await openImported();
  const unfinished = ROWS.game!.filter(({ value }) => !value.finished);
  const shared = ROWS.match!.find(({ value }) => value.board).value;
  for (const { key: [id], value } of unfinished) {
    const game = new Game(
      test.player,
      `/g/${value.partners ? addressOf(shared, shared.participants[0]) : id}`,
    );
    await game.reload();
    if (game.page.status === "over") continue;
    for (const control of ["start", "resume", "redo", "undo", "shuffle"]) await game.press(control);
    const { position } = await game.click(...game.page.selected);
    await game.send(formOf(clicksOfAnyMove(await viewAfter(test.site, id))));
    assert.notEqual(game.page.position, position, `${value.puzzle} ${value.mode}`);
    await game.press("resign");
  }
  test.clock.now += 31 * DAY_MS;
  for (const { value } of unfinished.filter(({ value }) => !value.challenge && !value.partners)) {
    assert.ok((await test.player.get(`/r/${value.replay}?move=1`)).status, `${value.puzzle} ${value.mode}`);
  }

  for (const days of [100, 100, 400, 400]) {
    test.clock.now += days * DAY_MS;
    await sweep(test.site);
  }
  // The all-time leaderboard keeps its entries and their games.
  const left = rowsOf(await Array.fromAsync(exportLines(test.site, assert.fail)));
  assert.deepEqual(Object.keys(left).toSorted(), ["game", "log", "play-queue", "player-entries", "upgrade"]);
  assert.deepEqual(left.game!.filter(({ value }) => !value.entered), []);
});
