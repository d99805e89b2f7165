import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { DEALS } from "../../core/challenges/records.ts";
import { reviveLink } from "../../core/link/state.ts";
import { play } from "../../core/play/click.ts";
import { fromJson } from "../../core/store/json.ts";
import fixture from "../fixtures/format-2.jsonl" with { type: "text" };
import { clicksOfAnyMove, formOf, viewAfter } from "../support/autoplay.ts";
import { ofSeats, statusOf } from "../support/rooms.ts";
import { SAMPLE_COOKIE } from "../support/sample.ts";
import { openTestSite } from "../support/site.ts";
import { Game } from "../support/visitor.ts";

const LINES = fixture.trimEnd().split("\n");
const ROWS = Object.groupBy(LINES.slice(1, -1).map((line) => JSON.parse(line)), ({ table }) => table);

async function openImported() {
  const test = await openTestSite(), player = test.visitor();
  await importLines(test.site, () => LINES);
  // The moment of the export: two countdowns after noon.
  test.clock.now += 6000;
  player.cookies.set("player", SAMPLE_COOKIE);
  return { ...test, player };
}

Deno.test("the fixture of format 2 is exported again as it was", async () => {
  using test = await openImported();
  const again = await Array.fromAsync(exportLines(test.site, assert.fail));
  // The tables come in the order of the features, which a release may change.
  const byTable = (lines: string[]) =>
    Map.groupBy(lines.slice(1).map((line) => JSON.parse(line)), ({ table }) => table);
  assert.deepEqual(byTable(again), byTable(LINES));
});

Deno.test("its player, room, challenge and review open", async () => {
  using test = await openImported();
  const { player } = test;
  const me = await player.get("/me");
  assert.deepEqual([me.find("[name=name]").getAttribute("value"), me.all("[data-score]").length], [
    '小明 "🐼"',
    6,
  ]);
  const room = await player.get(`/room/${ROWS.room![0].key[0]}`);
  assert.deepEqual([statusOf(room), ofSeats(room, "wins"), ofSeats(room, "progress")], ["racing", [1, 0, 0], [
    1,
    0,
    0,
  ]]);
  assert.equal((await player.get(`/c/${ROWS.challenge![0].key[0]}`)).all("[data-score]").length, 2);
  assert.ok((await player.get(`/r/${ROWS.review![0].key[0]}/review`)).find('#review[data-state="done"]'));
});

Deno.test("the fields that format 2 named otherwise are read under today's names", async () => {
  using test = await openImported();
  const [deal] = ROWS["challenge-deal"]!, attempt = ROWS.game!.find(({ value }) => value.pace);
  assert.deepEqual((await test.site.store.get(DEALS, deal.key))!.timeline, {
    goal: 4,
    seconds: [0, 0, 0, 0],
  });
  assert.deepEqual((await play(test.site, attempt.key[0])).game.timeline, { goal: 4, seconds: [0, 0, 0, 0] });
  const { edition, tileEdition } = reviveLink({
    ...fromJson(JSON.stringify(deal.value.state))!,
    layouts: 3,
    layout: 2,
  });
  assert.deepEqual([edition, tileEdition], [3, 2]);
});

Deno.test("each of its games opens, can be played on, and replays", async () => {
  using test = await openImported();
  for (const { key: [id], value } of ROWS.game!) {
    const game = new Game(test.player, `/g/${id}`);
    const status = value.race && !value.finished ? "playing" : value.state.status;
    assert.equal((await game.reload()).status, status);
    if (value.finished) continue;
    for (const control of ["start", "resume", "redo", "undo", "shuffle"]) await game.press(control);
    const { position } = await game.click(...game.page.selected);
    await game.send(formOf(clicksOfAnyMove(await viewAfter(test.site, id))));
    assert.notEqual(game.page.position, position);
    await game.press("resign");
  }
  test.clock.now += DAY_MS;
  for (const { value: { replay } } of ROWS.game!) {
    assert.ok((await test.player.get(`/r/${replay}?move=1`)).status);
  }
});
