import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

/** For the menu, and the pages that a race leads to. */
export interface WayBack {
  /** The address of the room, if the visitor has a seat there. */
  room?: string;
}

export function BackToRoom({ room }: WayBack): JSX.Element | null {
  return room ? <a class="button" href={room}>{useUi().t.rooms.result.back}</a> : null;
}
