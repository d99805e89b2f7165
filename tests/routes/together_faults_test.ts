import assert from "node:assert/strict";
import { filledCells } from "../../core/base/grid.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { type Fault, Faults, policyFor } from "../support/faults.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { act, gameIn, gather, listen, ofSeats, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { nextBoardUpdate, startTogether, TOGETHER } from "../support/together.ts";
import { HTMX } from "../support/visitor.ts";

const SMALL = { rows: 2, cols: 4, kinds: 2 };

/** Plays a whole board on two instances, with one fault at the nth commit. Gives whether there was such a commit. */
async function playWithFault(fault: Fault, nth: number) {
  const faults = new Faults();
  using site = await openTestSite({ wrap: faults.wrap, retryPolicy: policyFor(fault) });
  const { url, people: [ann] } = await gather(site, ["Ann"], { ...TOGETHER, ...SMALL });
  const bo = site.instance().visitor();
  let commits = 0;
  faults.choose = (call) => call === "commit" && commits++ === nth ? fault : undefined;

  await act(ann, url, "ready");
  const first = await gameIn(ann, url);
  await first.click(...findRemovablePair(first.page.board)!);
  await act(bo, url, "join");
  await clearBoard(await gameIn(bo, url));
  const wasMet = commits > nth;
  await faults.settle();

  const page = await ann.get(url);
  assert.deepEqual([statusOf(page), ofSeats(page, "progress")], ["done", [1, 3]], `${fault} at ${nth}`);
  for (const person of [ann, bo]) {
    const me = await person.get("/me");
    assert.deepEqual([me.all(".history > li").length, me.text("[data-total=played]")], [1, "1"]);
    assert.equal(me.find(".unfinished a"), null);
  }
  return wasMet;
}

for (const fault of ["locked", "checkFails", "appliedButCheckFails", "appliedButThrows", "late"] as const) {
  Deno.test(`a shared board counts everything once, if any one commit meets "${fault}"`, async () => {
    let nth = 0;
    while (await playWithFault(fault, nth)) nth++;
    assert.ok(nth >= 10, `only ${nth} commits were tried`);
  });
}

Deno.test("two who take the same pair at once, on two instances, remove it once", async () => {
  using site = await openTestSite();
  const { url, games } = await startTogether({ visitor: () => site.instance().visitor() }, ["Ann", "Bo"]);
  for (let taken = 1; taken <= 21; taken++) {
    const pair = findRemovablePair((await games[0].reload()).board)!, form = games[0].page.clicking(...pair);
    const pages = await Promise.all(games.map((game) => game.sendPlain(form)));
    for (const page of pages) {
      assert.equal(filledCells(page.board).length, 42 - 2 * taken);
      assert.ok(!["mismatch", "blocked"].includes(page.data("notice")!));
    }
  }
  const [first, second] = ofSeats(await games[0].visitor.get(url), "progress");
  assert.equal(first! + second!, 21);
});

Deno.test("a post that is sent again counts once, however many the others have made since", async () => {
  using site = await openTestSite();
  const { games: [ann, bo] } = await startTogether(site, ["Ann", "Bo"]);
  const post = () => ann.visitor.post(ann.url, ann.page.clicking(0), { ...HTMX, "idempotency-key": "one" });
  await post();
  for (let n = 0; n < 20; n++) await bo.click(1);
  assert.deepEqual((await post()).cells("[aria-pressed]"), [0]);
});

Deno.test("a stream shows a pair that was taken on another instance", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann] } = await startTogether(site, ["Ann", "Bo"]);
  await using stream = await listen(site.instance().app.request, url, people[1]);
  await nextBoardUpdate(stream);
  await removeAPair(ann);
  assert.ok((await nextBoardUpdate(stream)).html!.includes(`data-score="10"`));
});

Deno.test("a partner's error page leads back to the shared board", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"], { ...TOGETHER, ...SMALL });
  await act(ann, url, "ready");
  const board = (await gameIn(ann, url)).url, page = await ann.post(board, { cell: "nonsense" });
  assert.deepEqual([page.code, page.find(".panel a").getAttribute("href")], [400, board]);
});
