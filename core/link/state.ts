import * as v from "valibot";
import { STATUSES } from "../base/puzzle.ts";
import type { Random } from "../base/random.ts";
import {
  BoardSchema,
  type CellList,
  cellList,
  CellListSchema,
  Count,
  MOVE_TIMING,
  RandomStateSchema,
} from "../base/schemas.ts";
import { countdownOf, CountdownSchema } from "../base/time.ts";
import { BattleSchema } from "./battle/state.ts";
import type { Deal } from "./dealer.ts";
import { WINNABLE } from "./hint.ts";
import { findRemovablePair, type Pair } from "./path.ts";
import type { Plan } from "./plan.ts";
import { type Shift, SHIFTS } from "./shift.ts";
import { KEY, STONE } from "./stones.ts";
import { type TwistedBoard, twistedBoard, TwistSchema } from "./twists/twist.ts";

export const MAX_KINDS = 40;

const EVENTS = [
  "dealt",
  "selected",
  "matched",
  "mismatch",
  "blocked",
  "held",
  "reshuffled",
  "shuffled",
  "hinted",
  "undone",
  "redone",
  "noHints",
  "noShuffles",
  "noOrder",
] as const;

export const PairSchema = v.pipe(v.tuple([Count, Count]), v.readonly());

const MoveSchema = v.object({
  ...MOVE_TIMING,
  kind: Count,
  path: v.array(v.pipe(v.tuple([v.number(), v.number()]), v.readonly())),
  /** For each cell, the cell from which its tile slid. Null if no tile did. */
  origins: v.nullable(CellListSchema),
  /** What it scored, where a chain decides that. */
  points: v.optional(Count),
  /** Its place in its chain, unless it is the first. */
  chain: v.optional(Count),
  /** The cells whose tiles it freed from a twist. */
  freed: v.optional(CellListSchema),
});

/** The position and the score. A field with a default is one that format 1 lacks. */
const PROGRESS = {
  level: Count,
  shift: v.picklist(SHIFTS),
  status: v.picklist(STATUSES),
  board: BoardSchema,
  /** For each cell, the id of its tile: the cell on which the last deal or shuffle put that tile. */
  tiles: CellListSchema,
  /** Counts the deals and shuffles. It only grows. */
  edition: Count,
  /** The edition that laid out the tiles now on the board. Undoing a shuffle takes it back to an earlier one. */
  tileEdition: Count,
  plan: CellListSchema,
  random: RandomStateSchema,
  countdown: v.nullable(CountdownSchema),
  pairs: Count,
  hints: v.optional(Count, 0),
  /** The points paid for hints and shuffles on this board. */
  spent: Count,
  /** The score and playing time of the levels already cleared. */
  banked: v.object({ score: Count, ms: v.number() }),
  /** Whether the board is at a dead end. */
  stuck: v.boolean(),
};

const ChainSchema = v.object({
  /** How many pairs the current chain has: 0 after a wrong pair, a hint or a shuffle. */
  length: Count,
  longest: Count,
  /** When its last pair was removed: the playing time, or the moment itself in a game with no clock. */
  atMs: v.number(),
  /** All that this board's chains have added to its pairs' points. It is 0 outside the Journey. */
  extra: Count,
});

/** What only some games have. */
const BY_MODE = {
  chain: v.optional(ChainSchema),
  battle: v.optional(BattleSchema),
  twist: v.optional(TwistSchema),
  /** Whether an aid has cost the game its rank. */
  aided: v.optional(v.boolean()),
  rewinds: v.optional(Count),
  /** In the daily puzzle, the playing time at which each part of the pairs was gone: see daily/splits.ts. */
  splits: v.optional(v.array(Count)),
  /** The pair after which no win existed, numbered from 1. Views show it only at the dead end. */
  lost: v.optional(v.object({ pair: Count, kind: Count })),
};

/** Short-lived interface state, which the next click or move replaces. */
export const INTERFACE = {
  selected: v.nullable(Count),
  hint: v.nullable(v.object({ pair: PairSchema, winnable: v.picklist(WINNABLE) })),
  /** The outcome of the last click, and the last pair removed, for the notice and the animation. */
  event: v.nullable(v.picklist(EVENTS)),
  move: v.nullable(MoveSchema),
};

/** A game of Link, exactly as it is stored. Its parameters are stored beside it. */
const LinkStateSchema = v.pipe(
  v.object({ ...PROGRESS, ...BY_MODE, ...INTERFACE }),
  v.check(({ board, tiles }) =>
    tiles.length === board.cells.length && board.cells.every((kind) => kind <= KEY || kind === STONE)
  ),
);

export type LinkState = Readonly<v.InferOutput<typeof LinkStateSchema>>;
export type LinkEvent = typeof EVENTS[number];
export type Chain = v.InferOutput<typeof ChainSchema>;

/** Checks a stored state of any format. Formats 1 and 2 stored the editions as `layouts` and `layout`. */
export function reviveLink(stored: unknown): LinkState {
  const { layouts, layout, ...rest } = Object(stored) as Record<string, unknown>;
  return v.parse(LinkStateSchema, { edition: layouts, tileEdition: layout, ...rest });
}

export interface BoardRules {
  readonly level: number;
  readonly shift: Shift;
  readonly seconds: number | null;
}

/** A dealt game that waits for Start. The game goes on from the state in which the dealer left `random`. */
export function openingState(
  { level, shift, seconds }: BoardRules,
  dealt: Deal,
  random: Random,
): LinkState {
  return {
    level,
    shift,
    status: "ready",
    ...laidOut(dealt, random, 1),
    countdown: seconds === null ? null : countdownOf(seconds),
    pairs: 0,
    hints: 0,
    spent: 0,
    banked: { score: 0, ms: 0 },
    event: null,
    move: null,
  };
}

type Arrangement = Pick<
  LinkState,
  "board" | "tiles" | "tileEdition" | "edition" | "plan" | "random" | "stuck" | "selected" | "hint" | "twist"
>;

/** The part of a game that a deal or a shuffle replaces. */
export function laidOut(dealt: Deal, random: Random, edition: number): Arrangement {
  const { board, plan, twist } = dealt;
  return {
    board,
    ...twist && { twist },
    tiles: cellList([...board.cells.keys()]),
    edition,
    tileEdition: edition,
    plan: packPlan(plan),
    random: random.state,
    stuck: isDeadEnd(twistedBoard(dealt)),
    selected: null,
    hint: null,
  };
}

/** Whether no pair can be removed. That is true of a cleared board too, so check for a win first. */
export function isDeadEnd(board: TwistedBoard): boolean {
  return findRemovablePair(board) === null;
}

/** What the search for a hint gets. It is plain data, since it goes to the worker. */
export interface HintQuestion {
  readonly board: TwistedBoard;
  readonly shift: Shift;
  /** The dealer's hidden solution. It only makes the search quicker, and never changes what is true of the board. */
  readonly plan: Plan;
}

export function hintQuestionOf(state: LinkState): HintQuestion {
  return { board: twistedBoard(state), shift: state.shift, plan: unpackPlan(state.plan) };
}

export function packPlan(plan: Plan): CellList {
  const cells: number[] = [];
  for (const [first, second] of plan) cells.push(first, second);
  return cellList(cells);
}

export function unpackPlan(cells: CellList): Plan {
  const plan: Pair[] = [];
  for (let i = 0; i < cells.length; i += 2) plan.push([cells[i], cells[i + 1]]);
  return plan;
}
