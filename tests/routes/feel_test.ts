import assert from "node:assert/strict";
import tunes from "../../static/tunes.json" with { type: "text" };
import { ALMOST_A_LINE, removeAPair, scoreAtLeast } from "../support/moves.ts";
import { openTestSite } from "../support/site.ts";
import type { Game } from "../support/visitor.ts";

/** Moves take turns in two slots, and the other slot may still hold the effects of the move before. */
const comboOf = ({ page }: Game, step: number) =>
  page.all(`#board-slot-${step % 2} .combo`)[0]?.textContent ?? "";
const soundOf = ({ page }: Game) =>
  ["data-sound", "data-pitch"].map((name) => page.find("#notice [role=status] span").getAttribute(name));

for (const mode of ["basic", "casual", "levels", "shisen", "journey"]) {
  Deno.test(`in ${mode}, quick pairs make a combo, which only the Journey scores`, async () => {
    using site = await openTestSite();
    const game = await site.visitor().start({
        game: "link",
        mode,
        ...mode !== "journey" && { seed: "combo" },
      }),
      seen: unknown[] = [];
    for (const gapMs of [0, 4000, 100, 4001]) {
      site.clock.now += gapMs;
      await removeAPair(game);
      seen.push([comboOf(game, seen.length + 1), ...soundOf(game)]);
    }
    assert.deepEqual(seen, [["", "match", null], ["×2", "match", "2"], ["×3", "match", "4"], [
      "",
      "match",
      null,
    ]]);
    assert.equal(game.page.score, mode === "journey" ? 55 : 40);
  });
}

Deno.test("a wrong pair and an undo end a combo, and only the last pair has a finale", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", mode: "casual", board: "11223344" });
  await game.click(0, 1, 4, 2, 3);
  assert.equal(comboOf(game, 2), "");
  await game.click(4, 5);
  assert.deepEqual([comboOf(game, 3), game.page.all(".finale").length], ["×2", 0]);
  await game.press("undo");
  await game.click(4, 5);
  assert.equal(comboOf(game, 3), "");
  await game.click(6, 7);
  assert.deepEqual([comboOf(game, 4), game.page.all(".finale").length, soundOf(game)[0]], [
    "×2",
    1,
    "finale",
  ]);
});

Deno.test("the pretender rises towards the player's best, and is crowned beyond it", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const courtOf = ({ page }: Game) =>
    ["class", "style"].map((name) => page.find("#onlookers").getAttribute(name));
  const first = await visitor.start({ game: "lines" });
  assert.deepEqual(courtOf(first), ["court", "--rise:0.00"]);
  await scoreAtLeast(first, 1);
  const best = first.page.score;
  assert.deepEqual(courtOf(first), ["court", `--rise:${(best / 100).toFixed(2)}`]);
  await first.press("resign");

  const second = await visitor.start({ game: "lines" });
  assert.match(
    second.page.find("#onlookers").getAttribute("aria-label")!,
    new RegExp(`crown with ${best}\\.`),
  );
  await scoreAtLeast(second, best + 1);
  assert.deepEqual(courtOf(second), ["court crowned", "--rise:1.00"]);
  assert.ok(JSON.parse(tunes)[second.page.find("#coronation").getAttribute("data-sound")!]);
});

Deno.test("the setting for speed changes how long a ball rolls", async () => {
  using site = await openTestSite();
  const times = [];
  for (const speed of ["slow", "normal", "fast"]) {
    const visitor = site.visitor();
    await visitor.post("/settings", { speed });
    const game = await visitor.start({ game: "lines", board: ALMOST_A_LINE });
    times.push((await game.click(48, 4)).find(".path").getAttribute("style"));
  }
  assert.deepEqual(times, ["--time:576ms", "--time:320ms", "--time:128ms"]);
});
