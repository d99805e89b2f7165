import * as v from "valibot";
import { parsePosition } from "../base/position.ts";
import type { Random } from "../base/random.ts";
import { BoardSchema, CellListSchema, Count, MOVE_TIMING, RandomStateSchema } from "../base/schemas.ts";
import { CountdownSchema } from "../base/time.ts";
import { REASONS } from "./advisor/advise.ts";
import { openingPosition, type Position, positionFor } from "./position.ts";
import type { Ruleset } from "./ruleset.ts";
import { SHAPE_REASONS } from "./shapes/hint.ts";

export const MAX_COLORS = 7;

const EVENTS = ["selected", "moved", "unreachable", "noBall", "hinted", "undone", "redone"] as const;

const Color = v.pipe(Count, v.minValue(1), v.maxValue(MAX_COLORS));

const PhaseSchema = v.object({
  type: v.picklist(["land", "burst"]),
  balls: v.pipe(v.array(v.pipe(v.tuple([Count, Color]), v.readonly())), v.readonly()),
  points: Count,
});

const MoveSchema = v.object({
  ...MOVE_TIMING,
  color: Color,
  route: CellListSchema,
  phases: v.pipe(v.array(PhaseSchema), v.readonly()),
});

/** The position and the score. A field with a default is one that format 1 lacks. */
const PROGRESS = {
  status: v.picklist(["ready", "playing", "over"]),
  position: v.pipe(
    v.object({
      board: BoardSchema,
      colors: Color,
      next: v.pipe(v.array(Color), v.readonly()),
      landing: v.optional(v.pipe(v.array(Count), v.readonly())),
      random: RandomStateSchema,
    }),
    v.check(({ board, colors }) => board.cells.every((color) => color <= colors)),
    v.check(({ board, next, landing }) =>
      !landing || landing.length === next.length && landing.every((cell) => cell < board.cells.length)
    ),
  ),
  score: Count,
  turns: Count,
  /** Set by the first undo or hint, and never taken back. */
  assisted: v.boolean(),
  resigned: v.boolean(),
  /** Counts turns, undos and redos, and only grows. */
  edition: v.optional(Count, 0),
  /** The time limit. Only a sprint has one. */
  countdown: v.optional(CountdownSchema),
};

/** Short-lived interface state, which the next click or move replaces. */
const INTERFACE = {
  /** The cells that new balls changed lately: see surprises.ts. */
  surprises: v.optional(CellListSchema, new Uint8Array()),
  selected: v.nullable(Count),
  hint: v.nullable(v.object({ from: Count, to: Count, reason: v.picklist([...REASONS, ...SHAPE_REASONS]) })),
  /** The outcome of the last click, and the turn that it played, for the notice and the animation. */
  event: v.nullable(v.picklist(EVENTS)),
  move: v.nullable(MoveSchema),
};

/** A game of Lines, exactly as it is stored. Nothing in it grows with the number of turns. */
const LinesStateSchema = v.object({ ...PROGRESS, ...INTERFACE });

export type LinesState = Readonly<v.InferOutput<typeof LinesStateSchema>>;

export type LinesMove = v.InferOutput<typeof MoveSchema>;

/** Checks a stored state of any format. Formats 1 and 2 stored `position` under the name `table`. */
export function reviveLines(stored: unknown): LinesState {
  const { table, ...rest } = Object(stored) as Record<string, unknown>;
  return v.parse(LinesStateSchema, { position: table, ...rest });
}

/** A game from a typed position in plain notation, or else from a dealt board of this size. */
export function openingGame(
  ruleset: Ruleset,
  { size, colors, board }: { size: number; colors: number; board?: string | null },
  random: Random,
): LinesState {
  return openingState(
    board
      ? positionFor(ruleset, parsePosition(board), colors, random)
      : openingPosition(ruleset, size, colors, random),
  );
}

export function openingState(position: Position): LinesState {
  return {
    status: "playing",
    position,
    score: 0,
    turns: 0,
    assisted: false,
    resigned: false,
    edition: 0,
    surprises: new Uint8Array(),
    selected: null,
    hint: null,
    event: null,
    move: null,
  };
}
