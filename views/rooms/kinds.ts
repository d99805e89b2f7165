import { isTogether } from "../../core/match/together/partners.ts";
import type { PublicSetup } from "../../core/play/scene.ts";
import { TogetherStep } from "../together/actions.tsx";
import { TogetherRoom } from "../together/room.tsx";
import { TogetherUpdate } from "../together/updates.tsx";
import { NextStep } from "./actions.tsx";
import { Room } from "./room.tsx";
import { RoomUpdate } from "./updates.tsx";

const RACE = { Room, NextStep, RoomUpdate };
const TOGETHER: typeof RACE = { Room: TogetherRoom, NextStep: TogetherStep, RoomUpdate: TogetherUpdate };

/** The views of a room with this game. A room can change between races and battles, but never to or from Together. */
export function roomViews(setup: Pick<PublicSetup, "puzzle" | "mode">): typeof RACE {
  return isTogether(setup) ? TOGETHER : RACE;
}
