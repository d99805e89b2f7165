import assert from "node:assert/strict";
import { LOG_LIFETIME_MS } from "../../core/moderation/feature.ts";
import { sweep } from "../../core/play/site.ts";
import { Faults } from "../support/faults.ts";
import { scoresOn, visitorAt, winBasic } from "../support/leaderboards.ts";
import { decide, listedNames, openModeratedSite, press, rankedPlayer } from "../support/moderation.ts";
import { clearBoard } from "../support/moves.ts";
import { replayOf } from "../support/challenges.ts";
import { recoveryKey } from "../support/players.ts";
import { dump } from "../support/stored.ts";
import { HTMX } from "../support/visitor.ts";

Deno.test("resetting a name and removing an entry each take one press, are logged, and can be undone", async () => {
  using test = await openModeratedSite();
  const { owner } = test, ada = await rankedPlayer(test, "Rude Ada"), reader = test.visitor();
  const better = await winBasic(test, ada.visitor, 50);
  for (const about of ["name", "result"]) await reader.post("/reports", { replay: better.replay, about });

  const queue = await owner.get("/admin/queue");
  await press(owner, queue, "resetName");
  const emptied = await press(owner, queue, "remove");
  assert.deepEqual([await listedNames(reader), await scoresOn(reader)], [["Anonymous"], [1800]]);
  assert.deepEqual([emptied.all(".case").length, emptied.all("#done [data-decision=remove]").length], [0, 1]);
  for (const action of ["resetName", "remove"]) await press(owner, queue, action);

  const log = await owner.get("/admin/log");
  assert.deepEqual(log.all("[data-decision]").map((line) => line.dataset.decision), ["remove", "resetName"]);
  for (const kind of ["remove", "resetName", "remove"]) {
    await press(owner, log, "undo", `[data-decision=${kind}]`);
  }
  assert.deepEqual([await listedNames(reader), await scoresOn(reader)], [["Rude Ada"], [2050]]);
  assert.equal((await owner.get("/admin/queue")).all("#reports mark").length, 2);
  assert.equal((await owner.get("/admin/log")).all("[data-undone]").length, 2);

  test.clock.now += LOG_LIFETIME_MS + 1;
  await ada.visitor.post("/me", { name: "Ada" });
  await sweep(test.site);
  assert.deepEqual(await dump(test.kv, "decision"), []);
});

Deno.test("undoing a reset leaves the name that the player has chosen since", async () => {
  using test = await openModeratedSite();
  const { visitor, id } = await rankedPlayer(test, "Rude Ada");
  const done = await decide(test.owner, { do: "resetName", player: id });
  await visitor.post("/me", { name: "Ada" });
  await press(test.owner, done, "undo");
  assert.deepEqual(await listedNames(visitor), ["Ada"]);
});

Deno.test("a held result waits in the queue until it is approved or removed, and an undo brings it back", async () => {
  using test = await openModeratedSite();
  const { owner } = test, { visitor } = await rankedPlayer(test, "Flash", 10);
  for (const [action, names] of [["approve", ["Flash"]], ["remove", []], ["ban", []]] as const) {
    const done = await press(owner, await owner.get("/admin/queue"), action, "#held");
    assert.deepEqual([done.all("#held .case").length, await listedNames(visitor)], [0, names]);
    const undone = await press(owner, done, "undo");
    assert.deepEqual([undone.all("#held .case").length, await listedNames(visitor)], [1, []]);
  }
});

Deno.test("a decision whose commit is applied but reports failure is logged once", async () => {
  const faults = new Faults();
  using test = await openModeratedSite({ wrap: faults.wrap });
  const { id, visitor } = await rankedPlayer(test, "Ada");
  faults.onNextCommit("appliedButThrows");
  await decide(test.owner, { do: "ban", player: id });
  assert.deepEqual([(await dump(test.kv, "decision")).length, await listedNames(visitor)], [1, []]);
});

Deno.test("only the owner can decide or watch a closed replay, and their pages hold no secret", async () => {
  using test = await openModeratedSite();
  const { owner } = test, visitor = visitorAt(test, "198.51.100.7");
  await visitor.post("/me", { name: "<b>Ada</b>" });
  const key = await recoveryKey(visitor), daily = await visitor.start({ game: "link", mode: "daily" });
  await clearBoard(daily);
  const replay = replayOf(daily), ranked = await winBasic(test, visitor, 60);
  await test.visitor().post("/reports", { replay: ranked.replay });
  await press(owner, await decide(owner, { do: "banSource", replay }), "undo");
  await press(owner, await decide(owner, { do: "remove", replay: ranked.replay }), "undo");

  const watch = (await owner.get("/admin/queue")).find("#held a").getAttribute("href");
  assert.equal((await owner.get(`/r/${replay}`)).find("#game"), null);
  const step = (await owner.get(watch)).find("#last").getAttribute("hx-get");
  assert.equal((await owner.get(step, HTMX)).status, "won");

  const secrets = [daily.id, ranked.id, visitor.cookies.get("player")!, key, "198.51.100.7", "<b>Ada"];
  const lookUps = [`http://lian/r/${replay}?move=3`, daily.url].map((find) => `/admin/queue?find=${find}`);
  for (const path of ["/admin/queue", "/admin/log", `/admin/sources/${replay}`, watch, step, ...lookUps]) {
    const page = await owner.get(path);
    assert.deepEqual([page.code, secrets.filter((secret) => page.html.includes(secret))], [200, []], path);
    assert.equal((await visitor.get(path)).code, 401, path);
  }
  assert.equal((await owner.get(lookUps[0])).all("#search .case").length, 1);
  assert.equal((await visitor.post("/admin/queue", { do: "approve", replay })).code, 401);
  const crossSite = { "sec-fetch-site": "cross-site", origin: "https://example.org" };
  assert.equal((await owner.post("/admin/queue", { do: "approve", replay }, crossSite)).code, 403);
  assert.equal((await owner.post("/admin/queue", { do: "approve", replay: "abcdefghijkl" })).code, 404);
});
