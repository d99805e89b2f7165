import { type Advice, advise } from "./advisor/advise.ts";
import type { VisiblePosition } from "./position.ts";
import { REVIEW_TASKS } from "./review/tasks.ts";
import { BLOCK } from "./shapes/block.ts";
import { type ShapeHint, shapeHint } from "./shapes/hint.ts";
import { SQUARE } from "./shapes/square.ts";

/** The searches of Lines, which run in the worker. */
export const TASKS = {
  hint: ({ board, next, landing }: VisiblePosition): Advice | null => advise(board, next, landing),
  squareHint: (position: VisiblePosition): ShapeHint | null => shapeHint(SQUARE, position),
  blockHint: (position: VisiblePosition): ShapeHint | null => shapeHint(BLOCK, position),
  ...REVIEW_TASKS,
};
