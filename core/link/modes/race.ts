import { type Fields, readChoice, readNumber } from "../../base/fields.ts";
import type { Random } from "../../base/random.ts";
import { Refusal } from "../../base/refusal.ts";
import { dealStage, LAST_STAGE, stageOf } from "../journey/stages.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, MAX_KINDS, openingState } from "../state.ts";
import { countTiles } from "../stones.ts";
import { TIMED } from "../terms.ts";
import { type BasicParams, timedVariant } from "./basic.ts";
import { type DealtParams, LIMITS, openDealt, readDealt } from "./dealt.ts";

const PRESET = { rows: 8, cols: 12, seconds: 180 };

/**
 * One racer's board. The room starts it, so there is no Start. With `stage`, it has the shape and the twist of that stage
 * of the Journey.
 */
export const race: LinkMode<BasicParams> = {
  name: "race",
  fields: ["rows", "cols", "kinds", "shift", "seconds", "stage"],
  raceOf: "basic",
  solo: { mode: "basic", stateOf: asBasic },
  rankings: [],
  parse: (fields) => ({
    ...readShaped(fields) ?? readDealt(fields, PRESET),
    seconds: readNumber(fields, "seconds", LIMITS.seconds) ?? PRESET.seconds,
  }),
  variant: (params) => `link-race-${timedVariant(params)}`,
  rules: (params) =>
    linkRules({
      mode: "race",
      controls: ["hint", "resign"],
      costs: { hint: 0, shuffle: 0 },
      maxHints: 3,
      shufflesAtDeadEnd: true,
      open: (random) => openRace(params, random),
    }),
};

export function pairsOfRace({ stage, rows, cols }: Readonly<Record<string, unknown>>): number {
  return (stage ? countTiles(stageOf(Number(stage)).shape) : Number(rows) * Number(cols)) / 2;
}

/**
 * Tiles do not slide, or the shape would be lost. `rows` and `cols` are those of the least even rectangle that holds the
 * shape, because the race's deal can be played again as Basic, which takes no other.
 */
function readShaped(fields: Fields): DealtParams & { stage: number } | undefined {
  const stage = readNumber(fields, "stage", { min: 1, max: LAST_STAGE });
  if (stage === undefined) return undefined;
  const { shape, kinds } = stageOf(stage);
  const size = { rows: shape.rows + shape.rows * shape.cols % 2, cols: shape.cols };
  for (const name of ["rows", "cols"] as const) {
    const asked = readNumber(fields, name, LIMITS[name]) ?? size[name];
    if (asked !== size[name]) throw new Refusal(name, { cause: "unusable" });
  }
  return {
    ...size,
    kinds: readNumber(fields, "kinds", { min: 1, max: Math.min(MAX_KINDS, pairsOfRace({ stage })) }) ?? kinds,
    shift: readChoice(fields, "shift", ["none"] as const) ?? "none",
    seed: null,
    stage,
  };
}

function openRace(params: BasicParams, random: Random): LinkState {
  const { stage, kinds, shift, seconds } = params;
  if (!stage) return openDealt(params, seconds, random);
  return openingState(
    { level: 1, shift, seconds },
    dealStage({ ...stageOf(stage), kinds, shift }, random),
    random,
  );
}

/** Turns a racer's state into a state of Basic, by charging for the hints that were free in the race. */
function asBasic(state: LinkState): LinkState {
  return { ...state, spent: state.hints * TIMED.costs.hint };
}
