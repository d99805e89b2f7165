import { stageOf } from "../../../core/link/journey/stages.ts";
import type { ModePresenter } from "./mode.ts";

export const basic: ModePresenter = {
  // The deal of a race on a stage's shape goes by that shape's name.
  title: (t, { stage }) => stage ? t.link.journey.names[stageOf(Number(stage)).id] : undefined,
};
