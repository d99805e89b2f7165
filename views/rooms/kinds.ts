import { isTogether } from "../../core/match/together/partners.ts";
import type { PublicSetup } from "../../core/play/scene.ts";
import { TogetherStep } from "../together/actions.tsx";
import { TogetherRoom } from "../together/room.tsx";
import { TogetherUpdate } from "../together/updates.tsx";
import { NextStep } from "./actions.tsx";
import { Room } from "./room.tsx";
import { RoomUpdate } from "./updates.tsx";

const CONTEST = { Room, NextStep, RoomUpdate };
const TOGETHER: typeof CONTEST = { Room: TogetherRoom, NextStep: TogetherStep, RoomUpdate: TogetherUpdate };

/** The views of a room with this game. A room never changes between a contest and Together. */
export function roomViews(setup: Pick<PublicSetup, "puzzle" | "mode">): typeof CONTEST {
  return isTogether(setup) ? TOGETHER : CONTEST;
}
