import { readNumber } from "../../base/fields.ts";
import type { Badges } from "../../base/puzzle.ts";
import type { Random } from "../../base/random.ts";
import { secondsOf } from "../../base/time.ts";
import { chainAt } from "../chain.ts";
import { lessonOf, twistLessonOf } from "../journey/lesson.ts";
import { dealStage, LAST_STAGE, type Stage, stageOf, teachesTwist } from "../journey/stages.ts";
import { setsUnlockedBy } from "../journey/tile_sets.ts";
import { type Star, STARS } from "../mode_view.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, openingState } from "../state.ts";
import { TIMED } from "../terms.ts";

export const journey: LinkMode<{ stage: number }> = {
  name: "journey",
  fields: ["stage"],
  rankings: [],
  parse: (fields) => ({ stage: readNumber(fields, "stage", { min: 1, max: LAST_STAGE }) ?? 1 }),
  variant: ({ stage }) => `link-journey-${stage}`,
  isStandard: () => true,
  isLocked: ({ stage }, badges) => !isStageOpen(badges, stage),
  rewards: (badges) => setsUnlockedBy(totalStars(badges)),
  rules: ({ stage }) =>
    linkRules({
      ...TIMED,
      mode: "journey",
      open: (random) => openStage(stageOf(stage), random),
      scoresChains: true,
      facts: ({ chain }) => ({ chain: chain?.longest ?? 0 }),
      badges: (state) => ({
        [badgeOf(stage)]: starsReached(stageOf(stage), state).reduce((bits, star) => bits | bitOf(star), 0),
      }),
      view: (state, now) => ({
        journey: {
          stage,
          chain: chainAt(state, now),
          stars: starsReached(stageOf(stage), state),
          lesson: stage === 1 ? lessonOf(state) : teachesTwist(stage) ? twistLessonOf(state) : null,
        },
      }),
    }),
};

/** How many of a stage's three stars the player has won, over all their games. */
export function starsOf(badges: Badges, stage: number): number {
  return STARS.filter((star) => (badges[badgeOf(stage)] ?? 0) & bitOf(star)).length;
}

export function totalStars(badges: Badges): number {
  let stars = 0;
  for (let stage = 1; stage <= LAST_STAGE; stage++) stars += starsOf(badges, stage);
  return stars;
}

export function isStageOpen(badges: Badges, stage: number): boolean {
  return stage === 1 || starsOf(badges, stage - 1) > 0;
}

/** The first stage that is not cleared, or the last of all. */
export function nextStage(badges: Badges): number {
  let stage = 1;
  while (stage < LAST_STAGE && starsOf(badges, stage) > 0) stage++;
  return stage;
}

function badgeOf(stage: number): string {
  return `stage-${stage}`;
}

function bitOf(star: Star): number {
  return 1 << STARS.indexOf(star);
}

function starsReached(targets: Stage, { status, countdown, chain }: LinkState): Star[] {
  if (status !== "won") return [];
  const reached = {
    clear: true,
    par: secondsOf(countdown!.usedMs) <= targets.parSeconds,
    chain: (chain?.longest ?? 0) >= targets.chain,
  };
  return STARS.filter((star) => reached[star]);
}

function openStage(stage: Stage, random: Random): LinkState {
  const { shift, seconds } = stage;
  return openingState({ level: 1, shift, seconds }, dealStage(stage, random), random);
}
