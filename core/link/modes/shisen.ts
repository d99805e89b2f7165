import { readChoice, readSeed } from "../../base/fields.ts";
import { DAY_MS } from "../../base/time.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import type { LinkState } from "../state.ts";
import { UNTIMED } from "../terms.ts";
import { openDealt } from "./dealt.ts";

export const SHISEN_SIZES = {
  small: { rows: 6, cols: 14, kinds: 21 },
  standard: { rows: 8, cols: 18, kinds: 36 },
  large: { rows: 12, cols: 24, kinds: 36 },
} as const;
export type ShisenSize = keyof typeof SHISEN_SIZES;

const SHIFTS = ["down", "none"] as const;

/** The stopwatch is stored as a countdown of one year, and the page shows the time used. */
const STOPWATCH_SECONDS = 365 * DAY_MS / 1000;

type ShisenParams = { size: ShisenSize; shift: typeof SHIFTS[number]; seed: string | null };

export const shisen: LinkMode<ShisenParams> = {
  name: "shisen",
  fields: ["size", "shift", "seed"],
  rankings: [{ leaderboard: "link-shisen", fields: {} }],
  parse: (fields) => ({
    size: readChoice(fields, "size", Object.keys(SHISEN_SIZES) as ShisenSize[]) ?? "standard",
    shift: readChoice(fields, "shift", SHIFTS) ?? "down",
    seed: readSeed(fields),
  }),
  variant: ({ size, shift }) => `link-shisen-${size}-${shift}`,
  rules: ({ size, shift, seed }) =>
    linkRules({
      ...UNTIMED,
      controls: [...UNTIMED.controls, "pause", "resume"],
      mode: "shisen",
      stopwatch: { bonusSeconds: 1800 },
      open: (random) => openDealt({ ...SHISEN_SIZES[size], shift, seed }, STOPWATCH_SECONDS, random),
      afterAction: (state) => state.event === "hinted" || state.event === "shuffled" ? aided(state) : state,
      afterRestore: aided,
    }),
};

function aided(state: LinkState): LinkState {
  return { ...state, aided: true };
}
