import { type Fields, readChoice, readNumber, readSeed } from "../../base/fields.ts";
import type { Random } from "../../base/random.ts";
import { Refusal } from "../../base/refusal.ts";
import type { LinkCause } from "../causes.ts";
import { deal } from "../deal.ts";
import { type Shift, SHIFTS } from "../shift.ts";
import { type LinkState, MAX_KINDS, openingState } from "../state.ts";

/** What the modes with a full, dealt rectangle share. */

export const PRESET = { rows: 10, cols: 16, kinds: 20, seconds: 300 } as const;

export const LIMITS = {
  rows: { min: 2, max: 16 },
  cols: { min: 2, max: 30 },
  kinds: { min: 1, max: MAX_KINDS },
  seconds: { min: 1, max: 3600 },
} as const;

export const DEALT_FIELDS = ["rows", "cols", "kinds", "shift", "seed"];

export type DealtParams = { rows: number; cols: number; kinds: number; shift: Shift; seed: string | null };

export function readDealt(
  fields: Fields,
  preset: { rows: number; cols: number; kinds?: number } = PRESET,
): DealtParams {
  const rows = readNumber(fields, "rows", LIMITS.rows) ?? preset.rows;
  const cols = readNumber(fields, "cols", LIMITS.cols) ?? preset.cols;
  if (rows * cols % 2) throw new Refusal<LinkCause>("cols", { cause: "oddCells", rows, cols });
  const mostKinds = Math.min(MAX_KINDS, rows * cols / 2);
  const kinds = readNumber(fields, "kinds", { min: 1, max: mostKinds }) ??
    Math.min(preset.kinds ?? PRESET.kinds, mostKinds);
  return { rows, cols, kinds, shift: readShift(fields), seed: readSeed(fields) };
}

export function readShift(fields: Fields): Shift {
  return readChoice(fields, "shift", SHIFTS) ?? "none";
}

export function openDealt(params: DealtParams, seconds: number | null, random: Random): LinkState {
  const { kinds, shift } = params;
  return openingState({ level: 1, shift, seconds }, deal(params, kinds, shift, random), random);
}

export function dealtVariant({ rows, cols, kinds, shift }: DealtParams): string {
  return `${rows}x${cols}-${kinds}-${shift}`;
}
