import { Buffer } from "node:buffer";
import { HTTPException } from "hono/http-exception";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Throttle } from "../core/base/throttle.ts";
import { NotFound } from "../core/play/context.ts";
import { lastCaller, secondsLeft } from "../core/rooms/news.ts";
import { holdPresent } from "../core/rooms/presence.ts";
import { isParty } from "../core/rooms/room.ts";
import { type RoomScene, roomSceneOf } from "../core/rooms/scene.ts";
import type { RoomState } from "../core/rooms/state.ts";
import type { Visit } from "../core/rooms/visit.ts";
import { roomViews } from "../views/rooms/kinds.ts";
import { isCounted } from "../views/rooms/news.tsx";
import { Farewell } from "../views/rooms/updates.tsx";
import type { Context } from "./context.ts";
import { eventMessage, eventStream, htmlMessage, shortStream } from "./event_stream.ts";
import { renderHtml } from "./middleware/render.ts";
import { boardMessage, followSharedBoard } from "./own_board.tsx";

/** In a party, a phone's stream rests after each message for long enough to keep to this rate. */
const PARTY_BYTES_PER_SECOND = 2500;
/** A little over a second, so that each second of a countdown comes before the end of a rest. */
const SHORTEST_REST_MS = 1100;

/** Draws the message that takes a reader from the scene that they were last sent, if any, to this one. */
export type Updater = (scene: RoomScene, shown?: RoomScene) => JSX.Element;

/**
 * Sends a visitor the parts of the room that differ from those last sent. A slow reader skips states. With
 * `bigScreen`, it is drawn by that for nobody in particular, and never rests.
 */
export function streamRoom(c: Context, { state, player, name }: Visit, bigScreen?: Updater): Response {
  const { site, feeds, streamLimits, limiter } = c.var, { code } = state.room;
  const { RoomUpdate } = roomViews(state.room.setup);
  const draw = bigScreen ?? ((scene, shown) => <RoomUpdate scene={scene} shown={shown} name={name} />);
  const sceneOf = (state: RoomState): RoomScene => roomSceneOf(state, bigScreen ? null : player);
  const reader = {
    code,
    player,
    isScreen: bigScreen !== undefined,
    network: limiter.enforced ? limiter.networkOf(c) : null,
  };
  if (c.req.method === "GET" && !streamLimits.admits(state.room, reader)) {
    c.header("Retry-After", "10");
    throw new HTTPException(429);
  }

  // `latest` is what the reader is due. `newest` may be ahead of it, while the stream rests.
  let latest: RoomState | Error = state, newest = latest as RoomState | Error, shown: RoomScene | undefined;
  let wakeReader = (): void => {};
  const release = (): void => {
    latest = newest;
    wakeReader();
  };
  const throttle = new Throttle(site.timers, release),
    boardNews = followSharedBoard(c, bigScreen ? null : player);

  return eventStream(c, {
    subscribe(wake, end) {
      wakeReader = wake;
      const stops = [
        streamLimits.add({ ...reader, end }),
        ...player ? [holdPresent(site, code, player)] : [],
        feeds.follow(code, (update) => {
          newest = update;
          if (update instanceof Error || !shown || phaseOf(sceneOf(update)) !== phaseOf(shown)) release();
          else throttle.request();
        }),
        () => throttle.close(),
      ];
      return () => stops.forEach((stop) => stop());
    },
    async next() {
      if (latest instanceof NotFound) return { text: await farewell(c), last: true };
      if (latest instanceof Error) throw latest;
      const state = latest, before = shown, scene = shown = sceneOf(state);
      if (scene.seats === before?.seats) return { text: "" };
      const update = await renderHtml(c, draw(scene, before));
      if (update && !bigScreen && isParty(scene)) {
        throttle.rest(Math.max(SHORTEST_REST_MS, Buffer.byteLength(update) / PARTY_BYTES_PER_SECOND * 1000));
      }
      // A rival's clear has just shortened this racer's time. The page must fetch its game, with the new clock.
      const cutShort = lastCaller(scene) && !(before && lastCaller(before));
      const wasHit = deliveriesTo(scene) > deliveriesTo(before);
      const board = cutShort ? eventMessage("lastcall") : wasHit ? boardMessage() : await boardNews(state);
      return { text: (update && htmlMessage(update)) + board };
    },
  });
}

/** Grows whenever an item reaches the reader's own board. */
function deliveriesTo(scene?: RoomScene): number {
  const racer = scene?.own?.racer;
  return racer?.progress.combat ? racer.inputsTaken : 0;
}

/** A change of this is sent at once, even by a stream that is resting. */
function phaseOf(scene: RoomScene): string {
  const { status, round, own, obstacle } = scene;
  return [
    status,
    round?.number,
    own?.seat,
    own?.racer?.progress.finishedAt,
    obstacle,
    isCounted(scene) && secondsLeft(scene),
  ]
    .join();
}

export async function streamFarewell(c: Context): Promise<Response> {
  return shortStream(c, await farewell(c));
}

async function farewell(c: Context): Promise<string> {
  return htmlMessage(await renderHtml(c, <Farewell />));
}
