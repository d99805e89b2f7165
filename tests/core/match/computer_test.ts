import assert from "node:assert/strict";
import { Random } from "../../../core/base/random.ts";
import { playComputer } from "../../../core/match/computer.ts";
import { type Pace, PACES } from "../../../core/match/paces.ts";
import { rulesOf } from "../../../core/puzzles.ts";
import { matchOf, race } from "../../support/matches.ts";

function runOf(fields: Record<string, string>, pace: Pace, seed: string) {
  const setup = race(fields), match = matchOf([{ kind: "computer", seat: 1, pace, number: 1 }], setup, seed);
  return [...playComputer(match, 0, pace, rulesOf(setup).open(Random.fromSeed(seed)))];
}

Deno.test("the fastest computer clears 10 × 16 in about 90 s, a pair at a time and unevenly", () => {
  for (const shift of ["none", "down", "inward", "shear-rows"]) {
    const fields = { game: "link", rows: "10", cols: "16", seconds: "300", shift };
    const frames = runOf(fields, "fast", shift), last = frames.at(-1)!;
    assert.deepEqual(frames, runOf(fields, "fast", shift));
    assert.ok(last.progress.cleared && Math.abs(last.at - 90_000) < 12_000, `${last.at} ms`);
    frames.forEach(({ progress }, moves) =>
      assert.equal(progress.cells.replaceAll("0", "").length, 160 - 2 * moves)
    );
    const waits = frames.slice(1).map(({ at }, i) => at - frames[i].at);
    assert.ok(Math.min(...waits) > 500 && Math.max(...waits) > 3 * Math.min(...waits));
  }
});

Deno.test("in both puzzles a faster computer gets further", () => {
  for (const query of ["game=link&seconds=40", "game=lines", "game=lines&mode=98"]) {
    const fields = Object.fromEntries(new URLSearchParams(query));
    const [slow, even, fast] = PACES.map((pace) =>
      [..."abcd"].reduce((sum, seed) => sum + runOf(fields, pace, seed).at(-1)!.progress.amount, 0)
    );
    assert.ok(0 < slow && slow < even && even < fast, `${slow}, ${even}, ${fast}`);
  }
});
