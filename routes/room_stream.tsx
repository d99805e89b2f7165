import { isDeepStrictEqual } from "node:util";
import { HTTPException } from "hono/http-exception";
import { NotFound, type Site } from "../core/play/context.ts";
import { followRoom } from "../core/rooms/feed.ts";
import { lastCaller, newsOf } from "../core/rooms/news.ts";
import { seatOf } from "../core/rooms/room.ts";
import { type RoomScene, roomSceneOf } from "../core/rooms/scene.ts";
import type { RoomState } from "../core/rooms/state.ts";
import type { Visit } from "../core/rooms/visit.ts";
import { Farewell, type Outline, outlineOf, RoomUpdate } from "../views/rooms/updates.tsx";
import type { Context } from "./context.ts";
import { eventMessage, eventStream, htmlMessage, shortStream } from "./event_stream.ts";
import { renderHtml } from "./middleware/render.ts";

/** The open streams that a process allows. Those who have a seat get in when the spectators' places are taken. */
export const MOST_STREAMS = { watchingRoom: 64, room: 96, address: 256 };

interface Shown {
  readonly scene: RoomScene;
  readonly outline: Outline;
}

const openStreams = new WeakMap<Site, Map<string, number>>();

/** Sends a visitor the parts of the room that differ from those last sent. A slow reader skips states. */
export function streamRoom(c: Context, { state, player }: Visit, name: string): Response {
  const site = c.get("site"), limiter = c.get("limiter");
  const counts = openStreams.get(site) ?? new Map<string, number>();
  openStreams.set(site, counts);
  const room = `room ${state.code}`, address = `address ${limiter.networkOf(c)}`;
  const roomIsFull =
    (counts.get(room) ?? 0) >= MOST_STREAMS[seatOf(state.room, player) ? "room" : "watchingRoom"];
  if (roomIsFull || limiter.enforced && (counts.get(address) ?? 0) >= MOST_STREAMS.address) {
    c.header("Retry-After", "10");
    throw new HTTPException(429);
  }

  let latest: RoomState | Error = state, shown: Shown | undefined;
  return eventStream(c, {
    subscribe(wake) {
      tally(counts, [room, address], 1);
      const unfollow = followRoom(site, state.code, (update) => {
        latest = update;
        wake();
      });
      return () => {
        tally(counts, [room, address], -1);
        unfollow();
      };
    },
    async next() {
      if (latest instanceof NotFound) return { text: await farewell(c), last: true };
      if (latest instanceof Error) throw latest;
      const before = shown, scene = roomSceneOf(latest, player);
      shown = { scene, outline: outlineOf(scene) };
      return { text: await messagesFor(c, shown, before, name) };
    },
  });
}

export async function streamFarewell(c: Context): Promise<Response> {
  return shortStream(c, await farewell(c));
}

/** Nothing if the reader would see no difference. */
async function messagesFor(
  c: Context,
  { scene, outline }: Shown,
  before: Shown | undefined,
  name: string,
): Promise<string> {
  if (isDeepStrictEqual(outline, before?.outline)) return "";
  const news = before ? newsOf(before.scene, scene) : null;
  const update = (
    <RoomUpdate scene={scene} name={name} outline={outline} shown={before?.outline} news={news} />
  );
  // The racer's own clock has just been cut short, and only their game can show that.
  const cutShort = lastCaller(scene) && !(before && lastCaller(before.scene));
  return htmlMessage(await renderHtml(c, update)) + (cutShort ? eventMessage("lastcall") : "");
}

async function farewell(c: Context): Promise<string> {
  return htmlMessage(await renderHtml(c, <Farewell />));
}

function tally(counts: Map<string, number>, keys: readonly string[], change: number): void {
  for (const key of keys) {
    const count = (counts.get(key) ?? 0) + change;
    if (count > 0) counts.set(key, count);
    else counts.delete(key);
  }
}
