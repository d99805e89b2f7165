import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { BadExport } from "../../core/admin/reading.ts";
import { dateText, DAY_MS } from "../../core/base/time.ts";
import { sweepLeaderboards } from "../../core/leaderboards/sweep.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { openSite, type Site } from "../../core/play/site.ts";
import format1 from "../fixtures/format-1.jsonl" with { type: "text" };
import { clicksOfAnyMove, formOf, viewAfter } from "../support/autoplay.ts";
import { Faults } from "../support/faults.ts";
import { playSample } from "../support/sample.ts";
import { openTestSite } from "../support/site.ts";
import { dump, fields, newPlayer, storedGame } from "../support/stored.ts";
import { Game } from "../support/visitor.ts";

/** Exports of each format that was ever released. None is ever changed or removed. */
const FIXTURES = { "format 1": format1 };

const SAMPLE = format1.trimEnd().split("\n");
const exported = (site: Site, leftOut: (why: string) => void = assert.fail) =>
  Array.fromAsync(exportLines(site, leftOut));
const create = (site: Site, form: Record<string, string>) => createGame(site, newPlayer(), fields(form));

Deno.test("an import of an export has every key and value of the original, typed arrays included", async () => {
  using source = await openTestSite(), copy = await openTestSite();
  await playSample(source.site);
  const lines = await exported(source.site);
  assert.deepEqual(await importLines(copy.site, () => lines), {
    added: lines.filter((line) => !line.includes('"table":"log"')).length - 2,
    present: 0,
  });
  // A histogram's changes have random keys until they are added up.
  for (const { site } of [source, copy]) await sweepLeaderboards(site);
  assert.deepEqual(await dump(copy.kv), await dump(source.kv));
});

Deno.test("more games than a page holds, and a log longer than a commit holds, make the round trip", async () => {
  using source = await openTestSite(), copy = await openTestSite();
  for (let i = 0; i < 210; i++) await create(source.site, { game: "link", board: "11" });
  const id = await create(source.site, { game: "link", board: "1122" });
  await play(source.site, id, [{ type: "start" }]);
  for (let i = 0; i < 3; i++) await play(source.site, id, Array(400).fill({ type: "shuffle" }));
  const lines = await exported(source.site);
  await importLines(copy.site, () => lines);
  assert.deepEqual(await dump(copy.kv), await dump(source.kv));
});

/** The sample with a change in its last game, so that much that is sound comes before it. */
const spoilt = (pattern: RegExp, replacement: string) => {
  const line = SAMPLE.at(-2)!.replace(pattern, replacement);
  assert.notEqual(line, SAMPLE.at(-2));
  return SAMPLE.with(-2, line);
};

const BAD_FILES = {
  "an empty file": [],
  "a file of something else": ["name,score", "Ann,7"],
  "an export of a later format": SAMPLE.with(0, SAMPLE[0].replace("1", "4")),
  "an export without its end": SAMPLE.slice(0, -1),
  "an export that lacks a line": SAMPLE.toSpliced(3, 1),
  "records indented over many lines": SAMPLE.flatMap((line) =>
    JSON.stringify(JSON.parse(line), null, 2).split("\n")
  ),
  "two exports in one file": [...SAMPLE, ...SAMPLE],
  "half a line": spoilt(/"log".*/, ""),
  "an unknown kind of record": spoilt(/"type":"game"/, '"type":"virus"'),
  "a bad id": spoilt(/"id":"/, '"id":"../'),
  "a record without its player": spoilt(/"player":/, '"owner":'),
  "a board of the wrong size": spoilt(/"rows":\d+/, '"rows":1'),
  "a damaged state in the log": spoilt(/("log".*"status":)"\w+"/, '$1"asleep"'),
  "a log that lacks a step": spoilt(/"steps":/, '"steps":1'),
  "a byte over 255": spoilt(/"Uint8Array":\[\d+/, '"Uint8Array":[256'),
  "a value too large for the store": spoilt(/"fields":\{/, `"fields":{"x":"${"x".repeat(70_000)}",`),
};

for (const [name, lines] of Object.entries(BAD_FILES)) {
  Deno.test(`${name} is refused and changes nothing`, async () => {
    using test = await openTestSite();
    await assert.rejects(importLines(test.site, () => lines), BadExport);
    assert.deepEqual(await dump(test.kv), []);
  });
}

const reversed = (_key: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

const SAVED_AGAIN: Record<string, (line: string) => string[]> = {
  "its keys in another order": (line) => [JSON.stringify(JSON.parse(line), reversed)],
  "spaces and empty lines": (
    line,
  ) => [` ${JSON.stringify(JSON.parse(line), null, 1).replaceAll("\n", "")}`, ""],
};

for (const [change, saveAgain] of Object.entries(SAVED_AGAIN)) {
  Deno.test(`an export of either format imports alike with ${change}`, async () => {
    using source = await openTestSite(), copy = await openTestSite(), second = await openTestSite();
    await importLines(source.site, () => SAMPLE);
    await importLines(copy.site, () => SAMPLE.flatMap(saveAgain));
    const lines = await exported(source.site);
    await importLines(second.site, () => lines.flatMap(saveAgain));
    for (const { kv } of [copy, second]) assert.deepEqual(await dump(kv), await dump(source.kv));
  });
}

Deno.test("an export that was saved as UTF-16 is refused with advice", async () => {
  using test = await openTestSite();
  const lines = Buffer.from(format1, "utf16le").toString().split("\n");
  await assert.rejects(importLines(test.site, () => lines), /Save it as UTF-8/);
});

Deno.test("an import never takes a game back, nor gives a player two entries", async () => {
  using test = await openTestSite();
  await importLines(test.site, () => SAMPLE);
  for (const { key } of await dump(test.kv, "game")) {
    await play(test.site, String(key[1]), [{ type: "resign" }]);
  }
  const before = await dump(test.kv);
  assert.deepEqual(await importLines(test.site, () => SAMPLE), { added: 0, present: SAMPLE.length - 2 });
  assert.deepEqual(await dump(test.kv), before);
});

Deno.test("an import that dies halfway is finished by running it again", async () => {
  using test = await openTestSite(), sound = await openTestSite();
  const faults = new Faults();
  let commits = 0;
  faults.choose = (call) => call === "commit" && ++commits > 1 ? "locked" : undefined;
  const dying = openSite(faults.wrap(test.kv), Date.now, { callMs: 60_000, totalMs: 60_000, attempts: 1 });
  await assert.rejects(importLines(dying, () => SAMPLE), /locked/);
  await faults.settle();

  await importLines(test.site, () => SAMPLE);
  await importLines(sound.site, () => SAMPLE);
  assert.deepEqual(await dump(test.kv), await dump(sound.kv));
});

Deno.test("a damaged game is left out of an export, which says so and can still be imported", async () => {
  using source = await openTestSite(), copy = await openTestSite();
  const [damaged, sound] = [
    await create(source.site, { game: "lines" }),
    await create(source.site, { game: "lines" }),
  ];
  await source.kv.set(["log", damaged, 0], "rubbish");
  const reasons: string[] = [];
  const lines = await exported(source.site, (why) => reasons.push(why));
  assert.deepEqual(reasons, ["A log record is damaged at its root"]);
  await importLines(copy.site, () => lines);
  assert.deepEqual((await dump(copy.kv, "game")).map(({ key }) => key[1]), [sound]);
});

Deno.test("the keys are laid out as they were released", async () => {
  using test = await openTestSite();
  await importLines(test.site, () => SAMPLE);
  const shapes = (await dump(test.kv)).map(({ key: [name, ...parts] }) =>
    [name, ...parts.map((part) => typeof part)].join(" ")
  );
  assert.deepEqual([...new Set(shapes)], [
    "due number string",
    "game string",
    "log string number",
    "player string",
    "replay string",
    "score string number number number string",
    "seed number",
    "unfinished string number string",
  ]);
});

for (const [name, text] of Object.entries(FIXTURES)) {
  Deno.test(`everything in an export of ${name} opens, and every game in it can be played on`, async () => {
    using test = await openTestSite();
    const lines = text.trimEnd().split("\n");
    await importLines(test.site, () => lines);
    const parcels = Object.groupBy(lines.slice(1, -1).map((line) => JSON.parse(line)), ({ type }) => type);
    const visitor = test.visitor();

    const [player] = parcels.player!;
    visitor.cookies.set("player", player.id);
    const unfinished = parcels.game!.filter(({ record }) => !record.finished).map(({ id }) => `/g/${id}`);
    const listed = (await visitor.get("/")).all('a[href^="/g/"]').map((link) => link.getAttribute("href"));
    assert.deepEqual(listed.sort(), unfinished.sort());

    for (const { board, day, entries: [entry] } of parcels.chart!) {
      const page = await visitor.get(`/scores?board=${board}&day=${day ? dateText(day) : ""}`);
      assert.ok(page.text(`[data-score="${entry.score}"]`).includes(player.record.name));
      assert.ok(page.find(`a[href="/r/${entry.replay}"]`));
    }

    for (const { id, record } of parcels.game!) {
      const game = new Game(visitor, `/g/${id}`);
      assert.equal((await game.reload()).status, record.state.status);
      if (record.finished) continue;
      for (const control of ["start", "resume", "redo", "undo", "shuffle"]) await game.press(control);
      const { position, selected } = await game.click(...game.page.selected);
      assert.deepEqual(selected, []);
      await game.send(formOf(clicksOfAnyMove(await viewAfter(test.site, id))));
      assert.notEqual(game.page.position, position);
      await game.press("resign");
    }

    test.clock.now += DAY_MS;
    for (const { id, record: { replay } } of parcels.game!) {
      const { step } = await storedGame(test.kv, id);
      for (let move = 0; move <= step; move++) {
        assert.ok((await visitor.get(`/r/${replay}?move=${move}`)).status);
      }
      assert.equal((await visitor.post("/games", { replay })).code, 303);
    }
  });
}
