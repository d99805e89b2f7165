import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import type { Action, Control } from "../../core/base/puzzle.ts";
import { Random } from "../../core/base/random.ts";
import { play } from "../../core/play/click.ts";
import type { Reaction, Site } from "../../core/play/context.ts";
import { createGame } from "../../core/play/create.ts";
import { readStep, readSteps, WHOLE_EVERY } from "../../core/play/steps.ts";
import { DamagedRecord } from "../../core/store/table.ts";
import { totalBytes } from "../bench/server/metered.ts";
import { clicksOfAnyMove, viewAfter } from "../support/autoplay.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump, fields, loggedSteps, newPlayer, storedGame } from "../support/stored.ts";

/** A started game, and the oracle: the whole state of each step, kept as it is played. */
async function begin(test: TestSite, form: Record<string, string>) {
  const states: unknown[] = [];
  const keepWhole: Reaction = (_tx, { game, events }) => {
    for (const event of events) {
      if (event.type === "created") states[0] = structuredClone(game.state);
      if (event.type === "moved") states.splice(event.step, Infinity, structuredClone(event.logged.state));
    }
  };
  const site = { ...test.site, reactions: [...test.site.reactions, keepWhole] };
  const id = await createGame(site, newPlayer(), fields(form.stage ? form : { ...form, seed: "log" }));
  const { puzzle } = (await play(site, id, [{ type: "start" }])).game;

  async function act(...actions: Action[]) {
    test.clock.now += 800;
    await play(site, id, actions);
  }

  return {
    id,
    states,
    act,
    press: (type: Control) => act({ type }),
    clicks: async () => clicksOfAnyMove(await viewAfter(site, id)),
    /** One click to a commit. At a dead end it shuffles. */
    async move(times = 1) {
      for (let i = 0; i < times && !(await storedGame(test.kv, id)).finished; i++) {
        const clicks = await this.clicks();
        for (const click of clicks) await act(click);
        if (clicks.length === 0) await act({ type: "shuffle" });
      }
    },
    async assertLog(reader: Site = site) {
      const statesFrom = async (from: number) =>
        (await Array.fromAsync(readSteps(reader, id, puzzle, from, states.length - 1))).map(({ state }) =>
          state
        );
      assert.deepEqual(await statesFrom(0), states);
      assert.deepEqual(await statesFrom(states.length >> 1), states.slice(states.length >> 1));
      for (const [step, state] of states.entries()) {
        assert.deepEqual((await readStep(reader, id, puzzle, step)).state, state, `step ${step}`);
      }
    },
  };
}

const GAMES: Record<string, Record<string, string>> = {
  "Basic": { game: "link" },
  "Casual with slides": { game: "link", mode: "casual", rows: "8", cols: "14", shift: "inward" },
  "Casual with over 256 cells": { game: "link", mode: "casual", rows: "10", cols: "26", shift: "down" },
  "Journey": { game: "link", mode: "journey", stage: "30" },
  "Shisen-Sho": { game: "link", mode: "shisen", size: "small" },
  "Lines": { game: "lines", size: "12" },
  "Lines 98": { game: "lines", mode: "98" },
};

for (const [name, form] of Object.entries(GAMES)) {
  Deno.test(`${name}: after random play, each step reads back as the whole state that was logged`, async () => {
    using test = await openTestSite(), copy = await openTestSite();
    const game = await begin(test, form), random = Random.fromSeed(name);
    const pressing = (...controls: Control[]) => async () => {
      for (const control of controls) await game.press(control);
    };
    const plays = [
      () => game.move(3),
      () => game.move(3),
      async () => game.act(...await game.clicks()),
      () => game.act({ type: "undo" }, { type: "shuffle" }, { type: "shuffle" }),
      pressing("hint"),
      pressing("shuffle"),
      pressing("pause", "resume"),
      pressing("undo", "undo", "undo"),
      pressing("undo", "redo"),
    ];
    while (game.states.length < 2.5 * WHOLE_EVERY && !(await storedGame(test.kv, game.id)).finished) {
      await random.pick(plays)();
    }
    assert.ok(game.states.length > WHOLE_EVERY);
    await game.assertLog();

    const lines = await Array.fromAsync(exportLines(test.site, assert.fail));
    await importLines(copy.site, () => lines);
    await game.assertLog(copy.site);
  });
}

for (const format of [1, 2]) {
  Deno.test(`a log of format ${format} plays on, also after an undo into its old steps`, async () => {
    using test = await openTestSite();
    const game = await begin(test, { game: "link", mode: "casual" });
    await game.move(WHOLE_EVERY + 3);
    for (const [step, state] of game.states.entries()) {
      await test.kv.set(["log", game.id, step], { format, at: test.clock.now, state });
    }
    const { dirty: _, ...released } = await storedGame(test.kv, game.id);
    await test.kv.set(["game", game.id], released);

    await game.move(3);
    await game.assertLog();
    for (let i = 0; i < 8; i++) await game.press("undo");
    await game.move(5);
    assert.equal(game.states.length, WHOLE_EVERY + 4);
    await game.assertLog();
  });
}

Deno.test("a missing step spoils the steps up to the next whole one, and no others", async () => {
  using test = await openTestSite();
  const game = await begin(test, { game: "link" });
  await game.move(WHOLE_EVERY + 1);
  await test.kv.delete(["log", game.id, 5]);
  for (const [step, state] of game.states.entries()) {
    const reading = readStep(test.site, game.id, "link", step);
    if (step >= 5 && step < WHOLE_EVERY) await assert.rejects(reading, DamagedRecord);
    else assert.deepEqual((await reading).state, state);
  }
});

Deno.test("an undo on an instance that remembers an older game acts on the stored one", async () => {
  for (const cutOffStepsAreReadable of [true, false]) {
    using test = await openTestSite();
    const game = await begin(test, { game: "link", mode: "casual" }), other = test.instance().site;
    await game.move(5);
    for (const type of ["undo", "undo", "undo", "shuffle"] as const) await play(other, game.id, [{ type }]);
    if (!cutOffStepsAreReadable) await test.kv.delete(["log", game.id, 4]);
    await game.press("undo");
    const { step, state } = await storedGame(test.kv, game.id);
    assert.deepEqual([step, Object(state).board], [2, Object(game.states[2]).board]);
  }
});

const SHARES: [string, Record<string, string>, number][] = [
  ["Basic", { game: "link" }, 0.4],
  ["16 × 30", { game: "link", mode: "casual", rows: "16", cols: "30", kinds: "40" }, 0.2],
  ["16 × 30 with slides", {
    game: "link",
    mode: "casual",
    rows: "16",
    cols: "30",
    kinds: "40",
    shift: "down",
  }, 0.2],
  ["Lines", { game: "lines" }, 1],
];

for (const [name, form, share] of SHARES) {
  Deno.test(`${name}: the log takes at most ${share * 100}% of the bytes of whole states`, async () => {
    using test = await openTestSite();
    const game = await begin(test, form);
    await game.move(240);
    const stored = await dump(test.kv, "log", game.id);
    const steps = await loggedSteps(test.site, game.id);
    const whole = stored.map(({ key }, step) => ({ key, value: { format: 2, ...steps[step] } }));
    assert.ok(totalBytes(stored) <= share * totalBytes(whole), `${totalBytes(stored) / totalBytes(whole)}`);
  });
}
