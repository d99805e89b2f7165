import { readNumber } from "../../base/fields.ts";
import { LAST_STAGE } from "../journey/stages.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { TIMED } from "../terms.ts";
import {
  DEALT_FIELDS,
  type DealtParams,
  dealtVariant,
  LIMITS,
  openDealt,
  PRESET,
  readDealt,
} from "./dealt.ts";

export type BasicParams = DealtParams & { seconds: number; stage?: number };

/**
 * A race on a stage's shape is played again as Basic, from the race's own deal. That game keeps the race's `stage`, which
 * names it and gives it a best of its own. No form can ask for one, so Basic never has to deal a shape.
 */
export const basic: LinkMode<BasicParams> = {
  name: "basic",
  fields: [...DEALT_FIELDS, "seconds"],
  rankings: [{ leaderboard: "link-basic", fields: {} }],
  parse(fields) {
    const stage = readNumber(fields, "stage", { min: 1, max: LAST_STAGE });
    return {
      ...readDealt(fields),
      seconds: readNumber(fields, "seconds", LIMITS.seconds) ?? PRESET.seconds,
      ...stage && { stage },
    };
  },
  variant: (params) => `link-basic-${timedVariant(params)}`,
  rules: (params) =>
    linkRules({ ...TIMED, mode: "basic", open: (random) => openDealt(params, params.seconds, random) }),
};

export function timedVariant(params: BasicParams): string {
  return `${dealtVariant(params)}-${params.seconds}${params.stage ? `-stage-${params.stage}` : ""}`;
}
