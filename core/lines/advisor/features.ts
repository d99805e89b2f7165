import { ORIENTATIONS, ZONES } from "./geometry.ts";
import { SHAPES } from "./shapes.ts";
import { SURROUNDINGS } from "./surroundings.ts";

/** A plan is a window in which one colour could make a line. These are the shapes that count: see `SHAPES`. */
export const PLAN_SHAPES = ["aaaa.", "aaaab", "aaa..", "aaab.", "aaabb", "aaabc", "aa...", "aab.."] as const;

/**
 * What stands between a plan and its line. `ready`: enough balls of its colour can get there. `due`: enough
 * once the previewed balls land. `short`: too few even then. `walled`: one of the cells that it needs cannot
 * be reached. `sealed`: several are.
 */
export const PROSPECTS = ["ready", "due", "short", "walled", "sealed"] as const;

/** Every kind of plan: a shape with a prospect. */
export const PLANS: readonly string[] = combine(PLAN_SHAPES, PROSPECTS);

/** How far along a plan is: the number of balls that it has in place. */
export const STAGES = ["four", "three", "two"] as const;

/** How many of a cell's four sides border an empty cell. Three and four count alike. */
export const OPEN_SIDES = ["0", "1", "2", "3 or 4"] as const;

/** What else a ball is good for, when it stands in the way of a plan. */
export const BLOCKER_USES = [
  "is part of a nearer plan",
  "is part of a further plan",
  ...combine(["could join a"], STAGES),
  "has nowhere to go",
] as const;

/** Shares of the board, in per cent. For each, one feature counts the balls beyond that share. */
export const CROWDING_STEPS = [40, 55, 70] as const;

/** The largest size in each class of pocket. A pocket is any region of empty cells but the largest. */
export const POCKET_SIZES = [1, 2, 3, 6, 11, 72] as const;

/** A colour with more balls than this counts as having this many. */
export const AMPLE_STOCK = 9;

const names: string[] = [];

/** Adds a feature for each combination of phrases, and gives the index of the first. */
function add(...parts: (string | readonly (string | number)[])[]): number {
  const group = combine(...parts.map((part) => typeof part === "string" ? [part] : part));
  return names.push(...group) - group.length;
}

function combine(...parts: (readonly (string | number)[])[]): string[] {
  const joined = parts.reduce((starts, ends) =>
    starts.flatMap((start) => ends.map((end) => `${start} ${end}`))
  );
  return joined.map(String);
}

// Local features: a ball changes only those of the cells and windows near it.
export const CONSTANT = add("constant");
export const WINDOW = add(ORIENTATIONS, "window", SHAPES);
export const GAP_SURROUNDING = add("empty cell with", SURROUNDINGS);
export const BALL_SURROUNDING = add("ball with", SURROUNDINGS);
export const BALL_ZONE = add("ball", ZONES);

/** The local features come first, and there are this many. */
export const LOCAL_FEATURES = names.length;

// Global features: one ball can change them anywhere, by opening or closing a route.
export const CROWDING = add("ball beyond", CROWDING_STEPS, "per cent of the board");
export const STOCK = add("colour whose balls, with the preview, number", [...Array(AMPLE_STOCK + 1).keys()]);
export const POCKET = add("pocket of size up to", POCKET_SIZES);
export const CUT_OFF_CELL = add("empty cell outside the largest region");
export const CUT_OFF_BALL = add("ball that cannot enter the largest region");
export const PENDING_LINE = add("line that the next move can clear");
export const PLAN = add("plan", PLANS);
export const BEST_PLAN = add("best plan of all is", PLANS);
export const BEST_PLAN_OF_BALL = add("ball whose best plan is", PLANS);
export const BEST_PLAN_OF_COLOR = add("colour whose best plan is", PLANS);
export const BEST_PLAN_OF_PREVIEW = add("previewed ball whose colour's best plan is", PLAN_SHAPES, [
  "in reach",
  "shut away",
]);
export const GAP_ACCESS = add("gap in a best", STAGES, "with open sides:", OPEN_SIDES);
export const BLOCKER_ACCESS = add("blocker of a best", STAGES, "with open sides:", OPEN_SIDES);
export const BLOCKER_USE = add("blocker of a best", STAGES, "that", BLOCKER_USES);

/** All that the advisor counts in a position. A position's worth is the sum of each count times its weight. */
export const FEATURES: readonly string[] = names;
