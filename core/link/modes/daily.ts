import { readNumber } from "../../base/fields.ts";
import { dailyMode } from "../../base/mode.ts";
import type { Random } from "../../base/random.ts";
import { weekdayOf } from "../../base/time.ts";
import { msPerPair, withSplit } from "../daily/splits.ts";
import { boardOfDay } from "../daily/week.ts";
import { dealStage } from "../journey/stages.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, openingState } from "../state.ts";
import { TIMED } from "../terms.ts";
import { basic, type BasicParams } from "./basic.ts";
import { openDealt } from "./dealt.ts";

/** `shapeDay` is the day whose board it has. A date that began before the upgrade has none, and is Basic's preset. */
type DailyParams = BasicParams & { shapeDay?: number };

const DAYS = { min: 1, max: 1_000_000 };

const plain: LinkMode<BasicParams> = dailyMode(basic, "daily", "link-daily");

export const daily: LinkMode<DailyParams> = {
  ...plain,
  paramsOfDay(day, beforeUpgrade) {
    const preset = plain.parse(new Map());
    if (beforeUpgrade) return preset;
    const { shape: { rows, cols }, kinds, seconds } = boardOfDay(day);
    return { ...preset, shapeDay: day, rows, cols, kinds, seconds };
  },
  parse(fields) {
    const shapeDay = readNumber(fields, "shapeDay", DAYS);
    return { ...plain.parse(fields), ...shapeDay && { shapeDay } };
  },
  // Each weekday has a best of its own, since Monday's pairs and seconds could never reach Sunday's score.
  variant: (params) =>
    params.shapeDay ? `link-daily-${weekdayOf(params.shapeDay) + 1}` : plain.variant(params),
  isStandard: () => true,
  rules: (params) =>
    linkRules({
      ...TIMED,
      mode: "daily",
      open: (random) => openDaily(params, random),
      afterAction: withSplit,
      view: (state) => ({ daily: { shapeDay: params.shapeDay, msPerPair: msPerPair(state) } }),
    }),
};

function openDaily(params: DailyParams, random: Random): LinkState {
  const { shapeDay, shift, seconds } = params;
  if (!shapeDay) return openDealt(params, seconds, random);
  return openingState({ level: 1, shift, seconds }, dealStage(boardOfDay(shapeDay), random), random);
}
