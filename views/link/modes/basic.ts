import { stageOf } from "../../../core/link/journey/stages.ts";
import type { Catalogue } from "../../messages/en.ts";
import type { ModePresenter } from "./mode.ts";

/** A race may be on a stage's shape. */
export const race: ModePresenter = {
  options: (t, { stage }) => stage ? [shapeName(t, stage)] : [],
};

/** Such a race's deal is played again as Basic, and then goes by its shape's name. */
export const basic: ModePresenter = {
  title: (t, { stage }) => stage ? shapeName(t, stage) : undefined,
};

function shapeName(t: Catalogue, stage: string): string {
  return t.link.journey.names[stageOf(Number(stage)).id];
}
