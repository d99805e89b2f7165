import * as v from "valibot";
import { Count } from "../../base/schemas.ts";
import { PairSchema } from "../state.ts";

const SlowSchema = v.object({
  verdict: v.literal("slow"),
  move: Count,
  ms: Count,
  /** What ended the wait. If a pair did, it is the one given. */
  until: v.picklist(["pair", "shuffle", "end"]),
  pair: PairSchema,
  /** How many pairs were open. */
  open: Count,
});

const LostSchema = v.object({
  verdict: v.literal("lost"),
  move: Count,
  played: PairSchema,
  better: PairSchema,
});

/** Steps of the log that follow one another by one pair each, with no shuffle between. */
const StretchSchema = v.object({ from: Count, to: Count });

export const FindingsSchema = v.object({
  /** For each step read so far, how long the player looked at its board, in milliseconds. */
  waits: v.array(Count),
  pairs: Count,
  /** The longest first. */
  slow: v.array(SlowSchema),
  /** Where the stretch that is being read began. */
  since: Count,
  /**
   * The stretches that may hold a losing pair, since they did not clear their board. Those not yet searched,
   * oldest first.
   */
  suspects: v.array(StretchSchema),
  lost: v.nullable(LostSchema),
  /** Whether the board on which the game ended is proven winnable. */
  winnable: v.boolean(),
});

export type Findings = Readonly<v.InferOutput<typeof FindingsSchema>>;
export type SlowMoment = v.InferOutput<typeof SlowSchema>;
export type LostMoment = v.InferOutput<typeof LostSchema>;
export type Stretch = v.InferOutput<typeof StretchSchema>;
