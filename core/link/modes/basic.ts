import { readNumber } from "../../base/fields.ts";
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

export type BasicParams = DealtParams & { seconds: number };

export const basic: LinkMode<BasicParams> = {
  name: "basic",
  fields: [...DEALT_FIELDS, "seconds"],
  rankings: [{ leaderboard: "link-basic", fields: {} }],
  parse: (fields) => ({
    ...readDealt(fields),
    seconds: readNumber(fields, "seconds", LIMITS.seconds) ?? PRESET.seconds,
  }),
  variant: (params) => `link-basic-${dealtVariant(params)}-${params.seconds}`,
  rules: (params) =>
    linkRules({ ...TIMED, mode: "basic", open: (random) => openDealt(params, params.seconds, random) }),
};
