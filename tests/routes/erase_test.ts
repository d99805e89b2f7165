import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { sweep } from "../../core/play/site.ts";
import { Faults, PATIENT } from "../support/faults.ts";
import {
  beginAGame,
  deviceLink,
  historyOf,
  linkDevice,
  namesOn,
  recoveryKey,
  winner,
} from "../support/players.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

Deno.test("erasing asks first, and then leaves no name, entry, history or working secret", async () => {
  using test = await openTestSite();
  const { visitor: ann, replay, game } = await winner(test, "Annabel"),
    { visitor: bob } = await winner(test, "");
  const open = await beginAGame(bob);
  await linkDevice(ann, bob);
  const key = await recoveryKey(ann), link = await deviceLink(ann);
  const download = (await ann.get("/me/export")).html;
  for (const secret of [ann.cookies.get("player")!, game.id, open.id, link.slice(6)]) {
    assert.ok(!download.includes(secret));
  }
  const question = await ann.post("/me/delete", {});
  assert.equal((await historyOf(ann)).length, 2);
  await ann.post("/me/delete", question.hiddenFields("form"));
  await game.send({ do: "name", name: "Annabel" });

  assert.deepEqual([await namesOn(bob, "link-basic"), await historyOf(bob)], [[], []]);
  const answers = [
    bob.post("/recover", { key }),
    bob.post(link, {}),
    bob.get(open.url),
    bob.get(`/r/${replay}`),
  ];
  assert.deepEqual((await Promise.all(answers)).map(({ code }) => code), [400, 410, 404, 200]);
  assert.ok(!JSON.stringify(await dump(test.kv)).includes("Annabel"));
  assert.deepEqual(await dump(test.kv, "history"), []);
});

Deno.test("an older backup brings back nothing of an erased player", async () => {
  using test = await openTestSite();
  const { visitor: ann } = await winner(test, "Ann"), open = await beginAGame(ann);
  await recoveryKey(ann);
  const lines = await Array.fromAsync(exportLines(test.site, assert.fail));
  await ann.post("/me/delete", { confirm: "on" });
  await importLines(test.site, () => lines);
  for (const table of ["history", "score", "unfinished", "recovery-key"]) {
    assert.deepEqual(await dump(test.kv, table), [], table);
  }
  await sweep(test.site);
  assert.deepEqual([(await ann.get(open.url)).code, await dump(test.kv, "log", open.id)], [404, []]);
});

Deno.test("an erasure that is cut short is whole at once to the outside, and the sweep finishes it", async () => {
  const faults = new Faults();
  using test = await openTestSite({
    wrap: faults.wrap,
    retryPolicy: { ...PATIENT, attempts: 1 },
  });
  const { visitor: ann } = await winner(test, "Ann"), open = await beginAGame(ann);
  let commits = 0;
  faults.choose = (call) => call === "commit" && ++commits > 1 ? "locked" : undefined;
  assert.equal((await ann.post("/me/delete", { confirm: "on" })).code, 503);
  faults.choose = () => undefined;
  assert.deepEqual([await historyOf(ann), await namesOn(ann, "link-basic")], [[], []]);
  await sweep(test.site);
  assert.deepEqual([await dump(test.kv, "history"), (await ann.get(open.url)).code], [[], 404]);
});
