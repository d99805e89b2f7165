import type { Puzzle } from "../base/mode.ts";
import { fieldsOfFormat1 } from "./format1.ts";
import { basic } from "./modes/basic.ts";
import { battle } from "./modes/battle.ts";
import { casual, typed } from "./modes/casual.ts";
import { daily } from "./modes/daily.ts";
import { easy } from "./modes/easy.ts";
import { endgame, endgameDaily } from "./modes/endgame.ts";
import { journey } from "./modes/journey.ts";
import { levels } from "./modes/levels.ts";
import { race } from "./modes/race.ts";
import { shisen } from "./modes/shisen.ts";
import { together } from "./modes/together.ts";
import { type LinkState, reviveLink } from "./state.ts";
import { TASKS } from "./tasks.ts";
import { clickOn, type LinkView } from "./view.ts";

export const link: Puzzle<LinkState, LinkView> = {
  modes: [basic, casual, levels, daily, journey, shisen, endgame, endgameDaily, race, battle, easy, together],
  typedMode: typed,
  tasks: TASKS,
  canBeWon: true,
  speedLimit: { msPerMove: 300, movesOf: ({ progress: pairs }) => pairs },
  practice: "1231/4235/6645",
  revive: reviveLink,
  fieldsOfFormat1,
  clickOn,
};
