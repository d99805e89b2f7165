import { HTTPException } from "hono/http-exception";
import { NotFound } from "../core/play/context.ts";
import { lastCaller } from "../core/rooms/news.ts";
import { type RoomScene, roomSceneOf } from "../core/rooms/scene.ts";
import type { RoomState } from "../core/rooms/state.ts";
import type { Visit } from "../core/rooms/visit.ts";
import { Farewell, RoomUpdate } from "../views/rooms/updates.tsx";
import type { Context } from "./context.ts";
import { eventMessage, eventStream, htmlMessage, shortStream } from "./event_stream.ts";
import { renderHtml } from "./middleware/render.ts";

/** Sends a visitor the parts of the room that differ from those last sent. A slow reader skips states. */
export function streamRoom(c: Context, { state, player, name }: Visit): Response {
  const { feeds, streamLimits, limiter } = c.var, { code } = state.room;
  const reader = { code, player, network: limiter.enforced ? limiter.networkOf(c) : null };
  if (c.req.method === "GET" && !streamLimits.admits(state.room, reader)) {
    c.header("Retry-After", "10");
    throw new HTTPException(429);
  }

  let latest: RoomState | Error = state, shown: RoomScene | undefined;
  return eventStream(c, {
    subscribe(wake, end) {
      const uncount = streamLimits.add({ ...reader, end });
      const unfollow = feeds.follow(code, (update) => {
        latest = update;
        wake();
      });
      return () => {
        uncount();
        unfollow();
      };
    },
    async next() {
      if (latest instanceof NotFound) return { text: await farewell(c), last: true };
      if (latest instanceof Error) throw latest;
      const before = shown, scene = shown = roomSceneOf(latest, player);
      const update = await renderHtml(c, <RoomUpdate scene={scene} shown={before} name={name} />);
      // A rival's clear has just shortened this racer's time. The `lastcall` event makes the page fetch its game, with
      // the new clock.
      const cutShort = lastCaller(scene) && !(before && lastCaller(before));
      return { text: (update && htmlMessage(update)) + (cutShort ? eventMessage("lastcall") : "") };
    },
  });
}

export async function streamFarewell(c: Context): Promise<Response> {
  return shortStream(c, await farewell(c));
}

async function farewell(c: Context): Promise<string> {
  return htmlMessage(await renderHtml(c, <Farewell />));
}
