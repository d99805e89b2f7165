import assert from "node:assert/strict";
import { COMPLAINT_LIFETIME_MS } from "../../core/moderation/feature.ts";
import { COMPLAINTS } from "../../core/moderation/records.ts";
import { COMPLAINTS_KEPT, SENDERS_KEPT } from "../../core/moderation/complaints.ts";
import { sweep } from "../../core/play/site.ts";
import { accept, challenge, replayOf } from "../support/challenges.ts";
import { visitorAt } from "../support/leaderboards.ts";
import { decide, listedNames, openModeratedSite, press, rankedPlayer } from "../support/moderation.ts";
import { linkDevice, winAPair } from "../support/players.ts";
import { dump, newPlayer } from "../support/stored.ts";
import { HTMX } from "../support/visitor.ts";

const FORM = 'form[action="/reports"]';
const marks = (page) => page.all("#reports mark").map((mark) => mark.textContent);

Deno.test("a leaderboard, a replay and a challenge each have a report form that needs no script or cookie", async () => {
  using test = await openModeratedSite();
  const ada = await rankedPlayer(test, "Ada"), url = await challenge(ada.game);
  const pages = ["/scores?board=link-basic", `/r/${ada.replay}?move=80`, url];
  for (const [i, path] of pages.entries()) {
    const page = await test.visitor().get(path),
      form = { ...Object.fromEntries(page.hiddenFields(FORM)), about: "name" };
    const answer = await visitorAt(test, `203.0.113.${i}`).post("/reports", form);
    assert.equal(answer.code, 303);
    const thanks = await test.visitor().get(answer.response.headers.get("location")!);
    assert.equal(thanks.find("main a").getAttribute("href"), path);
  }
  assert.deepEqual(marks(await test.owner.get("/admin/queue")), ["Name: 3 reports"]);
  assert.deepEqual(await listedNames(test.visitor()), ["Ada"]);
  assert.ok(!(await test.visitor().get(url)).html.includes(ada.replay), "the challenge's deal stays covered");
  assert.equal((await ada.visitor.get(pages[0])).find(FORM), null);
  assert.match((await test.visitor().post("/reports", { replay: ada.replay }, HTMX)).html, /^<p.*Thank you/);
  const elsewhere = await test.visitor().get("/reports/sent?back=//example.org/scores");
  assert.equal(elsewhere.find("main a").getAttribute("href"), "/");
});

Deno.test("a report of nothing, or with a bad field, is refused and stores nothing", async () => {
  using test = await openModeratedSite();
  const { id, replay, game } = await rankedPlayer(test, "Ada");
  const forms = [
    [400, {}],
    [400, { replay: game.id }],
    [400, { player: "x" }],
    [400, { replay, player: id }],
    [400, { player: id, about: "manners" }],
    [400, { replay, text: "Hello" }],
    [404, { replay: "abcdefghijkl" }],
    [404, { player: newPlayer() }],
  ] as const;
  for (const [code, form] of forms) assert.equal((await test.visitor().post("/reports", form)).code, code);
  assert.deepEqual(await dump(test.kv, COMPLAINTS.name), []);
});

Deno.test("reports are limited, counted once for each address, bounded, and swept", async () => {
  using test = await openModeratedSite({ rateLimits: { reporting: { burst: 10, perSecond: 0.01 } } });
  const { visitor, id } = await rankedPlayer(test, "Ada"), pest = visitorAt(test, "203.0.113.200");
  const codes = [];
  for (let i = 0; i < 11; i++) codes.push((await pest.post("/reports", { player: id })).code);
  assert.deepEqual(codes, [...Array(10).fill(303), 429]);
  assert.deepEqual(marks(await test.owner.get("/admin/queue")), ["Name: 1 report"]);

  for (let i = 0; i < 30; i++) await visitorAt(test, `203.0.113.${i}`).post("/reports", { player: id });
  for (let i = 0; i < 9; i++) await visitor.post("/reports", { replay: replayOf(await winAPair(visitor)) });
  const rows = await dump(test.kv, COMPLAINTS.name), stored = JSON.stringify(rows);
  assert.ok(rows.length === 1 && stored.length < 1500 && !stored.includes("203.0"));
  assert.deepEqual(marks(await test.owner.get("/admin/queue")), [
    `Name: ${SENDERS_KEPT} reports`,
    ...Array(COMPLAINTS_KEPT - 1).fill("1 report"),
  ]);

  test.clock.now += COMPLAINT_LIFETIME_MS + 1;
  await sweep(test.site);
  assert.deepEqual(await dump(test.kv, COMPLAINTS.name), []);
});

Deno.test("merged players' reports are one case, and a dismissal leaves a report that the owner has not seen", async () => {
  using test = await openModeratedSite();
  const { owner } = test, ada = await rankedPlayer(test, "Ada"), bo = await rankedPlayer(test, "Bo", 90);
  const url = await challenge(ada.game), cy = test.visitor(), tried = await accept(cy, url, "Cy");
  await tried.press("resign");
  for (const replay of [ada.replay, bo.replay, replayOf(tried)]) {
    await test.visitor().post("/reports", { replay });
  }
  await linkDevice(ada.visitor, bo.visitor);
  const seen = await owner.get("/admin/queue"), own = `[data-player="${ada.id}"]`;
  assert.deepEqual([seen.all(".case").length, seen.all(`${own} [data-replay]`).length], [2, 2]);
  assert.equal((await press(owner, seen, "dismiss", own)).all(".case").length, 1);

  test.clock.now++;
  await test.visitor().post("/reports", { player: bo.id });
  assert.deepEqual(marks(await press(owner, seen, "dismissAll")), ["Name: 1 report"]);
  assert.deepEqual(marks(await decide(owner, { do: "dismissAll" })), []);
});
