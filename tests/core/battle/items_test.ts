import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ATTACKS, type Item, ITEMS } from "../../../core/base/combat.ts";
import type { Rules } from "../../../core/base/puzzle.ts";
import { Random } from "../../../core/base/random.ts";
import { withBattle } from "../../../core/link/battle/items.ts";
import { SHIFTS } from "../../../core/link/shift.ts";
import { type LinkState, reviveLink, unpackPlan } from "../../../core/link/state.ts";
import { countTiles, tileCells } from "../../../core/link/stones.ts";
import { clickOn, type LinkView } from "../../../core/link/view.ts";
import { rulesOf } from "../../../core/puzzles.ts";
import { BATTLE } from "../../support/battle.ts";
import { canBeWon, planWins, removablePairs } from "../../support/link_oracle.ts";
import { race } from "../../support/matches.ts";

const SEEDED = { seed: 26, numRuns: 150 };
const RIVAL = { seat: 2, pairsLeft: 1000, canBeHit: true };

/** One racer, with a clock that each method takes from `now`. */
class Racer {
  readonly rules: Rules<LinkState, LinkView>;
  readonly random: Random;
  state: LinkState;
  now = 0;

  constructor(seed: string, fields: Record<string, string> = {}) {
    this.rules = rulesOf(race({ ...BATTLE, seconds: "3600", ...fields })) as Rules<LinkState, LinkView>;
    this.random = Random.fromSeed(seed);
    this.state = this.rules.act(this.rules.open(Random.fromSeed(seed)), { type: "start" }, 0).state;
  }

  get view() {
    return this.rules.view(this.state, this.now);
  }

  click(cell: number, briefing = [RIVAL]) {
    this.state = this.rules.act(this.state, { ...clickOn(this.view, cell), briefing }, this.now).state;
  }

  removeAPair(briefing = [RIVAL]) {
    this.state = this.rules.deselect(this.state);
    for (const cell of this.random.pick(removablePairs(this.state.board))) this.click(cell, briefing);
  }

  use(item: Item, more = {}) {
    this.state =
      this.rules.act(this.state, { type: "use", item, briefing: [RIVAL], ...more }, this.now).state;
  }

  hold(...items: Item[]) {
    this.state = withBattle(this.state, { items });
  }

  suffer(item: Item) {
    this.state =
      this.rules.receive!(this.state, { type: "attack", item, from: 2, number: 0 }, this.now).state;
  }

  /** A pair by hand, a bomb of their own, or an attack that lands. */
  step(what: "pair" | Item) {
    this.now += 6000;
    if (what === "pair") this.removeAPair();
    else if (what === "bomb") this.hold(what), this.use(what);
    else this.suffer(what);
  }
}

const anySteps = fc.array(fc.constantFrom("pair", "pair", "pair", "block", "block", "scramble", "bomb"), {
  maxLength: 40,
  size: "max",
});

Deno.test("after any sequence of items a board can be won, by the oracle's own search and by its plan", () => {
  const sizes = fc.constantFrom(["2", "2", "2"], ["3", "4", "6"], ["4", "4", "8"], ["4", "5", "4"], [
    "8",
    "12",
    "20",
  ]);
  fc.assert(
    fc.property(
      fc.string(),
      sizes,
      fc.constantFrom(...SHIFTS),
      anySteps,
      (seed, [rows, cols, kinds], shift, steps) => {
        const racer = new Racer(seed, { rows, cols, kinds, shift });
        for (const step of steps) {
          if (racer.state.status !== "playing") break;
          const before = racer.state.board, empty = before.cells.length - countTiles(before);
          racer.step(step);
          const { board, plan, status } = reviveLink(racer.state);
          const added = { pair: -2, bomb: -2, scramble: 0, block: Math.min(6, empty) }[step];
          assert.equal(countTiles(board), countTiles(before) + added);
          assert.equal(status, countTiles(board) === 0 ? "won" : "playing");
          if (step === "pair" || step === "block" && added === 0) continue;
          assert.ok(planWins(board, shift, unpackPlan(plan)));
          if (board.cells.length <= 20) assert.ok(canBeWon(board, shift));
        }
      },
    ),
    SEEDED,
  );
});

Deno.test("a tap from any earlier page finds the very tile that it showed, or none", () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom("none", "down", "inward"), anySteps, (seed, shift, steps) => {
      const racer = new Racer(seed, { rows: "4", cols: "5", kinds: "5", shift }), { rules } = racer;
      let taps: { click: ReturnType<typeof clickOn>; cell: number; kind: number; isGone: boolean }[] = [];
      for (const step of steps) {
        if (racer.state.status !== "playing") break;
        const { view } = racer;
        for (const [cell, kind] of view.board.cells.entries()) {
          taps.push({ click: clickOn(view, cell), cell, kind, isGone: kind === 0 });
        }
        racer.step(step);
        taps = taps.map((tap) => {
          const found = rules.cellOf(racer.state, tap.click);
          if (found === null) return { ...tap, isGone: true };
          assert.ok(!tap.isGone && step !== "scramble");
          assert.equal(racer.state.board.cells[found], tap.kind);
          if (shift === "none") assert.equal(found, tap.cell);
          return tap;
        });
      }
    }),
    SEEDED,
  );
});

Deno.test("however many attack, a racer's taps are ignored for at most 6 s of any 10", () => {
  const TICK_MS = 250, WINDOW = 10_000 / TICK_MS;
  const attacks = fc.array(fc.constantFrom("freeze", "freeze", "freeze", "block", "scramble"), {
    maxLength: 3,
  });
  let most = 0;
  fc.assert(
    fc.property(fc.array(attacks, { minLength: 100, maxLength: 100 }), (ticks) => {
      const racer = new Racer("", { rows: "2", cols: "4" });
      const ignored = ticks.map((items, tick) => {
        racer.now = tick * TICK_MS;
        items.forEach((item) => racer.suffer(item));
        racer.state = racer.rules.deselect(racer.state);
        racer.click(0);
        assert.equal(racer.view.battle!.frozen, racer.state.selected === null);
        return racer.state.selected === null;
      });
      for (const from of ignored.keys()) {
        most = Math.max(most, ignored.slice(from, from + WINDOW).filter(Boolean).length * TICK_MS);
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
  assert.equal(most, 6000);
});

Deno.test("every sixth pair earns an item, each run of five has each kind, and all racers get the same order", () => {
  const earnedBy = (racer: Racer, briefing: typeof RIVAL[]) => {
    const earned = new Map<number, Item>();
    for (let pair = 1; pair <= 60; pair++) {
      racer.hold();
      racer.removeAPair(briefing);
      for (const item of racer.view.battle!.items) earned.set(pair, item);
    }
    return earned;
  };
  const [leader, trailer] = [[RIVAL], [RIVAL, { ...RIVAL, pairsLeft: 0 }]]
    .map((briefing) => earnedBy(new Racer("deal", { rows: "10", cols: "16" }), briefing));
  assert.deepEqual([...leader.keys()], Array.from({ length: 10 }, (_, n) => 6 * n + 6));
  assert.deepEqual([...trailer.keys()], Array.from({ length: 20 }, (_, n) => 3 * n + 3));
  const order = [...trailer.values()];
  assert.deepEqual([...leader.values()], order.slice(0, 10));
  for (const from of [0, 5, 10, 15]) assert.deepEqual(order.slice(from, from + 5).sort(), [...ITEMS].sort());
});

Deno.test("a fourth item is lost, and a bomb earns nothing", () => {
  const racer = new Racer("");
  racer.hold("bomb", "shield", "shield");
  for (let pair = 0; pair < 6; pair++) racer.removeAPair();
  assert.deepEqual(racer.view.battle!.items, ["bomb", "shield", "shield"]);
  racer.use("bomb");
  assert.deepEqual([racer.view.battle!.pairsToItem, racer.view.pairsLeft], [6, 41]);
});

Deno.test("a shield stops one attack of any kind, and a second shield is kept while it is up", () => {
  for (const item of ATTACKS) {
    const racer = new Racer("");
    for (let pair = 0; pair < 3; pair++) racer.removeAPair();
    racer.hold("shield", "shield");
    racer.use("shield");
    racer.use("shield");
    const { board } = racer.state;
    racer.suffer(item);
    assert.deepEqual([racer.state.board, racer.view.battle!.frozen], [board, false]);
    assert.deepEqual(racer.view.battle!.items, ["shield"]);
    racer.suffer(item);
    assert.deepEqual(racer.state.battle!.hits.map(({ stopped }) => stopped), [true, false]);
  }
});

Deno.test("an attack goes to the leader who can be hit, or where it is aimed, and is kept otherwise", () => {
  const briefing = [{ ...RIVAL, canBeHit: false }, { ...RIVAL, seat: 3 }, { ...RIVAL, seat: 4 }];
  const sentTo = (target?: number) => {
    const racer = new Racer("");
    racer.hold("freeze");
    racer.use("freeze", { briefing, target });
    const { items, combat: { sent } } = racer.view.battle!;
    assert.equal(items.length + sent.length, 1);
    return sent[0]?.to;
  };
  assert.deepEqual([undefined, 4, 2, 1, 99].map(sentTo), [3, 4, undefined, undefined, undefined]);
});

Deno.test("a bomb leaves the selected tile and its twins alone", () => {
  for (let seed = 0; seed < 20; seed++) {
    const racer = new Racer(`${seed}`, { rows: "2", cols: "4", kinds: "2" });
    racer.click(0);
    const kind = racer.state.board.cells[0];
    racer.step("bomb");
    const { board } = racer.state;
    assert.equal(tileCells(board).filter((cell) => board.cells[cell] === kind).length, 4);
  }
});
