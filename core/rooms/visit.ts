import type { Site } from "../play/context.ts";
import { loadRoom, type RoomState } from "./state.ts";

export interface Visit {
  readonly state: RoomState;
  /** The id by which the room knows the visitor. */
  readonly player: string | null;
}

/** A room for someone who has come to it. */
export async function visitRoom(site: Site, code: string, player: string | null): Promise<Visit> {
  return { state: await loadRoom(site, code), player };
}
