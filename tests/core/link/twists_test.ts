import assert from "node:assert/strict";
import { Random } from "../../../core/base/random.ts";
import { findHint } from "../../../core/link/hint.ts";
import { markedIn, shapeOf } from "../../../core/link/journey/drawing.ts";
import type { Pair } from "../../../core/link/pair.ts";
import { linkRules } from "../../../core/link/rules.ts";
import { type LinkState, openingState, reviveLink, unpackPlan } from "../../../core/link/state.ts";
import { FACE_DOWN, isTile, KEY, tileCells } from "../../../core/link/stones.ts";
import { UNTIMED } from "../../../core/link/terms.ts";
import { dealTwisted } from "../../../core/link/twists/deal.ts";
import { type Laid, TWIST_NAMES, twistedBoard, type TwistName } from "../../../core/link/twists/twist.ts";
import { boardOf } from "../../support/link_oracle.ts";
import {
  after,
  canBeSaved,
  canWin,
  faceDownOn,
  isLegal,
  legalPairs,
  positionOf,
  winsBy,
} from "../../support/twist_oracle.ts";

/** Small enough for the oracle to try every order. Mist takes no notice of the marks. */
const PICTURES = [
  "O O O O\nO X X O\nO X X O\nO O O O",
  ". O O O .\nO X O X O\nO O # O O\n. X X X O",
  "X X O O\nX O O X\nX O O X",
];
const GAMES = 45;

/** Dead ends wait for the player here, so that a test sees the board before and after each shuffle. */
const rules = linkRules({ ...UNTIMED, mode: "test", open: () => assert.fail("The tests deal") });

function start(dealt: Laid & { plan: readonly Pair[] }, random = Random.fromSeed("start")) {
  const opening = openingState({ level: 1, shift: "none", seconds: null }, dealt, random);
  return rules.act(opening, { type: "start" }, 0).state;
}

function click(state: LinkState, ...cells: number[]) {
  for (const target of cells) {
    state = rules.act(state, { type: "cell", target, expected: state.tileEdition }, 0).state;
  }
  return state;
}

const shuffle = (state: LinkState) => rules.act(state, { type: "shuffle" }, 0).state;

function dealGame(twist: TwistName, game: number) {
  const picture = PICTURES[game % PICTURES.length], random = Random.fromSeed(`${twist} ${game}`);
  const marked = game % 2 ? markedIn(picture) : undefined;
  return start(dealTwisted({ shape: shapeOf(picture), kinds: 2 + game % 4, twist, marked }, random), random);
}

/** Every position of some games of random pairs, with a shuffle at each dead end. */
function positionsOf(twist: TwistName) {
  const states: LinkState[] = [], random = Random.fromSeed(twist);
  for (let game = 0; game < GAMES; game++) {
    for (let state = dealGame(twist, game); state.status === "playing";) {
      states.push(state);
      const pairs = legalPairs(positionOf(state));
      assert.equal(state.stuck, pairs.length === 0);
      state = state.stuck ? shuffle(state) : click(state, ...random.pick(pairs));
    }
  }
  return states;
}

for (const name of TWIST_NAMES) {
  let known: LinkState[] | undefined;
  const positions = () => known ??= positionsOf(name);

  Deno.test(`${name}: a deal holds the tiles that it should, and its plan wins`, () => {
    for (let game = 0; game < GAMES; game++) {
      const state = dealGame(name, game), { board, held } = positionOf(state);
      assert(held.length > 0 && winsBy(positionOf(state), unpackPlan(state.plan)));
      if (name === "mist") assert.deepEqual(held, faceDownOn(board));
      else if (game % 2) assert.deepEqual(held, markedIn(PICTURES[game % PICTURES.length]));
      assert.equal(board.cells.filter((kind) => kind === KEY).length, name === "locks" ? 2 : 0);
      assert.deepEqual(reviveLink(structuredClone(state)), state);
    }
  });

  Deno.test(`${name}: two clicks remove just the pairs that the oracle allows, and free the same tiles`, () => {
    for (const state of positions()) {
      const position = positionOf(state), tiles = tileCells(state.board);
      for (const a of tiles) {
        for (const b of tiles.filter((b) => b > a && state.board.cells[b] === state.board.cells[a])) {
          const expected = isLegal(position, [a, b]) ? after(position, [a, b]) : position;
          assert.deepEqual(positionOf(click(state, a, b)), expected);
        }
      }
    }
  });

  Deno.test(`${name}: a click on a held tile says so, and keeps the selection and the chain`, () => {
    for (const state of positions()) {
      const { held } = positionOf(state), free = tileCells(state.board).find((cell) => !held.includes(cell));
      for (const cell of held) {
        const { event, selected, chain } = click(state, ...free === undefined ? [] : [free], cell);
        assert.deepEqual([event, selected, chain], ["held", free ?? null, state.chain]);
      }
    }
  });

  Deno.test(`${name}: a hint is a legal pair, and knows whether the board can be won`, () => {
    for (const state of positions()) {
      const position = positionOf(state), hint = findHint(twistedBoard(state), "none", []);
      assert.equal(hint === null, state.stuck);
      if (!hint) continue;
      assert(isLegal(position, hint.pair));
      assert.equal(hint.winnable, canWin(position) ? "yes" : "no");
      if (hint.winnable === "yes") assert(winsBy(position, hint.plan));
    }
  });

  Deno.test(`${name}: a shuffle can be won, and ends the twist only if no order could keep it`, () => {
    const lockedKinds = ({ board, twist }: LinkState) =>
      [...twist!.held].map((cell) => board.cells[cell]).sort();
    for (const state of positions().filter(({ twist }) => twist!.held.length > 0)) {
      const fresh = shuffle(state), ended = fresh.twist!.endedIn === fresh.edition;
      assert(winsBy(positionOf(fresh), unpackPlan(fresh.plan)));
      assert.deepEqual(fresh.board.cells.toSorted(), state.board.cells.toSorted());
      assert.equal(ended, !canBeSaved(positionOf(state)));
      if (ended) assert.equal(fresh.twist!.held.length, 0);
      else if (name === "locks") assert.deepEqual(lockedKinds(fresh), lockedKinds(state));
      else assert.deepEqual(fresh.twist, state.twist);
    }
  });

  Deno.test(`${name}: a view hides the kinds under mist and no others, and an undo brings the holds back`, () => {
    for (const state of positions()) {
      const hidden = name === "mist" ? positionOf(state).held : [];
      const visible = state.board.cells.map((kind, cell) => hidden.includes(cell) ? FACE_DOWN : kind);
      assert.deepEqual(rules.view(state, 0).board.cells, visible);
      const [pair] = legalPairs(positionOf(state));
      if (pair) assert.deepEqual(rules.restore(click(state, ...pair), state, "undo").twist, state.twist);
    }
  });
}

Deno.test("the last free tile has no partner but an iced one, so the shuffle melts the ice", () => {
  const twist = { name: "ice", held: Uint8Array.of(1) } as const;
  const stuck = click(start({ board: boardOf("11.22"), plan: [], twist }), 3, 4);
  assert(stuck.stuck);
  assert.equal(click(shuffle(stuck), 0, 1).status, "won");
});

Deno.test("a shuffle takes the keys out from among many locked tiles", () => {
  const board = boardOf("123456/123456/789abc/789abc/ddeeff");
  board.cells[7] = board.cells[22] = KEY;
  board.cells[1] = board.cells[16];
  const held = Uint8Array.from(tileCells(board).filter((cell) => board.cells[cell] !== KEY));
  for (let seed = 0; seed < 20; seed++) {
    const fresh = shuffle(
      start({ board, plan: [], twist: { name: "locks", held } }, Random.fromSeed(`${seed}`)),
    );
    assert.equal(fresh.twist!.held.length, board.cells.filter(isTile).length - 2);
    assert(winsBy(positionOf(fresh), unpackPlan(fresh.plan)));
  }
});
