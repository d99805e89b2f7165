import assert from "node:assert/strict";
import * as fc from "fast-check";
import { filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { findPath, findRemovablePair } from "../../../core/link/path.ts";
import { SHIFTS } from "../../../core/link/shift.ts";
import type { LinkState } from "../../../core/link/state.ts";
import type { LinkView } from "../../../core/link/view.ts";
import { startedState } from "../../../core/match/progress.ts";
import { partnerTransition, seated, seenBy } from "../../../core/match/together/link.ts";
import { pairsSince } from "../../../core/match/together/partners.ts";
import { NO_SCREENS } from "../../../core/play/screens.ts";
import { clickOn, rulesOf, setupOf } from "../../../core/puzzles.ts";
import type { GameRecord } from "../../../core/store/games.ts";

const PARTNERS = 3, PAIRS = 12;

function newBoard(seed: number, shift: string) {
  const setup = setupOf({ puzzle: "link", mode: "together" }, { rows: "4", cols: "6", kinds: "4", shift });
  const people = Array.from(
    { length: PARTNERS },
    (_, n) => ({ kind: "person" as const, seat: n + 1, player: `p${n}`, game: "" }),
  );
  const state = startedState(setup, rulesOf(setup).open(Random.fromSeed(`${seed}`)), 0);
  const blank = {
    touched: 0,
    playedMs: 0,
    revision: 0,
    step: 0,
    steps: 0,
    day: 0,
    notes: [],
    screens: NO_SCREENS,
  };
  return { ...setup, ...blank, state, partners: seated([], people, 0) } as unknown as GameRecord;
}

const viewOf = (game: GameRecord, index: number) =>
  rulesOf(game).view(seenBy(game, index).state, 0) as LinkView;
const tileOn = (view: LinkView) => view.selected === null ? null : view.tiles[view.selected];

/** `lag` is how many changes behind the partner's screen is. A `pick` under 60 aims at a removable pair. */
const steps = fc.array(
  fc.record({ actor: fc.nat(PARTNERS - 1), lag: fc.nat(3), pick: fc.nat(99) }),
  { minLength: 20, maxLength: 120 },
);

Deno.test("whatever partners click, however late, each pair goes once and each selection stays its owner's", () => {
  let taken = 0, late = 0;
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...SHIFTS), steps, (seed, shift, steps) => {
      const history = [newBoard(seed, shift)];
      for (const [time, { actor, lag, pick }] of steps.entries()) {
        const before = history.at(-1)!, shown = viewOf(history.at(-1 - lag) ?? history[0], actor);
        if (before.finished) break;
        const tiles = filledCells(shown.board), pair = findRemovablePair(shown.board)!;
        const cell = pick < 60 ? pair[Number(shown.selected === pair[0])] : tiles[pick % tiles.length];
        const click = clickOn(shown, cell);
        const action = pick > 96 ? { type: "shuffle" as const, edition: shown.edition } : click;
        const { game } = partnerTransition(before, actor, [action], time);
        history.push(game);

        const was = viewOf(before, actor), is = viewOf(game, actor);
        const target = filledCells(was.board).find((cell) => was.tiles[cell] === click.target);
        const isThere = target !== undefined && click.expected === was.tileEdition, { selected, board } = was;
        const removes = action === click && isThere && selected !== null && selected !== target &&
          board.cells[selected] === board.cells[target] && findPath(board, selected, target) !== null;
        assert.equal(was.pairsLeft - is.pairsLeft, Number(removes));
        assert.equal(game.partners![actor].pairs - before.partners![actor].pairs, Number(removes));
        assert.equal(game.partners!.reduce((sum, { pairs }) => sum + pairs, is.pairsLeft), PAIRS);
        assert.ok(game.finished || findRemovablePair(is.board), "a dead end is shuffled");
        assert.equal((game.state as LinkState).selected, null);
        if (game !== before) assert.deepEqual(pairsSince(game, actor), [0, 0, 0]);
        taken += Number(removes);

        if (action === click && !isThere) {
          late++;
          assert.equal(is.selected, was.selected);
          assert.ok(is.event !== "mismatch" && is.event !== "blocked", "a tile that has gone is no mistake");
        }
        for (const other of [0, 1, 2].filter((index) => index !== actor)) {
          const held = tileOn(viewOf(before, other)), after = viewOf(game, other);
          const stays = after.tileEdition === was.tileEdition &&
            filledCells(after.board).some((cell) => after.tiles[cell] === held);
          assert.equal(tileOn(after), stays ? held : null);
          assert.equal(
            is.together!.pointers.find(({ seat }) => seat === other + 1)?.cell ?? null,
            after.selected,
          );
        }
      }
    }),
    { seed: 26, numRuns: 80 },
  );
  assert.ok(taken > 100 && late > 100, `${taken} pairs and ${late} late clicks were tried`);
});
