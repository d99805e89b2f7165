import { readNumber, readSeed, readSwitch } from "../../base/fields.ts";
import type { Badges } from "../../base/puzzle.ts";
import type { Random } from "../../base/random.ts";
import { deal } from "../deal.ts";
import { LAST_LEVEL, levelRules } from "../levels.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, openingState } from "../state.ts";
import { TIMED } from "../terms.ts";
import { PRESET } from "./dealt.ts";

type LevelsParams = { level: number; practice: boolean; seed: string | null };

export const levels: LinkMode<LevelsParams> = {
  name: "levels",
  fields: ["level", "practice", "seed"],
  rankings: [{ leaderboard: "link-levels", fields: {} }],
  parse: (fields) => ({
    level: readNumber(fields, "level", { min: 1, max: LAST_LEVEL }) ?? 1,
    practice: readSwitch(fields, "practice"),
    seed: readSeed(fields),
  }),
  variant: ({ level }) => `link-levels-${level}`,
  isPractice: ({ level, practice }) => practice || level > 1,
  rules: ({ level }) =>
    linkRules({
      ...TIMED,
      controls: level < LAST_LEVEL ? [...TIMED.controls, "next"] : TIMED.controls,
      mode: "levels",
      open: (random) => openLevel(level, random),
      run: { lastLevel: LAST_LEVEL, open: openLevel },
      badges: (state) => ({ [`level-${state.level}`]: 1 }),
    }),
};

export function isLevelCleared(badges: Badges, level: number): boolean {
  return `level-${level}` in badges;
}

function openLevel(level: number, random: Random): LinkState {
  const { kinds, seconds, shift } = levelRules(level);
  return openingState({ level, shift, seconds }, deal(PRESET, kinds, shift, random), random);
}
