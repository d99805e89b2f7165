import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isAttack } from "../../../core/base/combat.ts";
import { nthItem } from "../../../core/link/battle/items.ts";
import type { LinkState } from "../../../core/link/state.ts";
import { openingBattlefield, playComputers } from "../../../core/match/battle/computers.ts";
import { computersMatch, winRate } from "../../support/battle.ts";

const anyLevels = fc.array(fc.integer({ min: 6, max: 16 }), { minLength: 2, maxLength: 8 });

Deno.test("computers play the same battle however its time is cut into steps", () => {
  fc.assert(
    fc.property(fc.string(), anyLevels, fc.array(fc.nat(180_000)), (seed, levels, moments) => {
      const { match, opening } = computersMatch(levels, seed), start = openingBattlefield(match, opening, []);
      const stepped = [...moments.sort((a, b) => a - b), Infinity]
        .reduce((field, until) => playComputers(match, field, until), start);
      assert.deepEqual(stepped, playComputers(match, start, Infinity));
    }),
    { seed: 26, numRuns: 12 },
  );
});

Deno.test("computers earn, use and suffer items, each attack lands once, and none hits a team-mate", () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(fc.string(), anyLevels, (seed, levels) => {
      const { match: plain, opening } = computersMatch(levels, seed);
      const match = {
        ...plain,
        participants: plain.participants.map((one, i) => ({ ...one, team: i % 2 ? 2 : 1 } as const)),
      };
      const battles = playComputers(match, openingBattlefield(match, opening, []), Infinity).computers
        .map(({ state }) => (state as LinkState).battle!);
      const sent = battles.flatMap(({ sent }, i) =>
        sent.map(({ item, to }, n) => `${i + 1}.${n} ${item} ${to}`)
      );
      const hits = battles.flatMap(({ hits }, i) =>
        hits.map((hit) => `${hit.from}.${hit.number} ${hit.item} ${i + 1}`)
      );
      assert.deepEqual(hits.sort(), sent.sort());
      for (const [i, { sent, hits, order, credit }] of battles.entries()) {
        const earned = Array.from({ length: Math.floor(credit / 6) }, (_, n) => nthItem(order, n));
        assert.ok(sent.length <= earned.filter(isAttack).length);
        assert.ok(sent.every(({ to }) => to % 2 !== (i + 1) % 2));
        for (const { item, stopped } of hits) kinds.add(stopped ? "shield" : item);
      }
    }),
    { seed: 26, numRuns: 20 },
  );
  assert.deepEqual([...kinds].sort(), ["block", "freeze", "scramble", "shield"]);
});

Deno.test("items give a slower player a chance, and the faster one still wins more", () => {
  const [without, withItems] = [false, true].map((items) => winRate(0.25, 2, items, 80));
  assert.ok(without < withItems && withItems < 0.4, `${without} and ${withItems}`);
});
