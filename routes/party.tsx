import { Hono, type MiddlewareHandler } from "hono";
import { isTogether } from "../core/match/together/partners.ts";
import { isPlayNow } from "../core/rooms/room.ts";
import { roomSceneOf } from "../core/rooms/scene.ts";
import type { Visit } from "../core/rooms/visit.ts";
import { BigScreenPage, BigScreenUpdate } from "../views/rooms/big_screen.tsx";
import { resultsCsv } from "../views/rooms/results.ts";
import { roomUrl } from "../views/rooms/urls.ts";
import { type Context, type Env, isHtmx } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { streamFarewell, streamRoom } from "./room_stream.tsx";
import { answerMissing, findRoom } from "./rooms.tsx";

const muteByAddress: MiddlewareHandler<Env> = (c, next) => {
  const ui = c.get("ui");
  if (isMuted(c)) c.set("ui", { ...ui, settings: { ...ui.settings, phrases: "off" } });
  return next();
};

/**
 * What a host uses to run a party: the big screen and the results. Any room with a host has them. Together ranks
 * nobody, so there they lead to the room.
 */
export const partyRoutes = new Hono<Env>()
  .get("/room/:code/screen", muteByAddress, async (c) => {
    const visit = await findHostedRoom(c);
    if (!visit) return answerMissing(c);
    if (isTogether(visit.state.room.setup)) return c.redirect(roomUrl(visit.state.room.code), 303);
    return c.render(<BigScreenPage scene={roomSceneOf(visit.state, null)} muted={isMuted(c)} />);
  })
  .get("/room/:code/screen/events", muteByAddress, async (c) => {
    const visit = await findHostedRoom(c);
    if (visit && !isTogether(visit.state.room.setup)) {
      return streamRoom(c, visit, (scene, shown) => <BigScreenUpdate scene={scene} shown={shown} />);
    }
    return isHtmx(c) ? streamFarewell(c) : answerMissing(c);
  })
  .get("/room/:code/results.csv", async (c) => {
    const visit = await findHostedRoom(c), { t } = c.get("ui");
    if (!visit) return answerMissing(c);
    const scene = roomSceneOf(visit.state, visit.player);
    if (isTogether(scene.setup)) return c.redirect(roomUrl(scene.code), 303);
    if (!scene.isHost) return sendError(c, 403, t.rooms.hostOnly);
    if (scene.status !== "done") return sendError(c, 404, t.rooms.party.results.notYet);
    return c.body(resultsCsv(t, scene), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="lian-${scene.code}-${scene.round!.number}.csv"`,
      "Cache-Control": "no-store",
    });
  });

function isMuted(c: Context): boolean {
  return c.req.query("phrases") === "off";
}

async function findHostedRoom(c: Context): Promise<Visit | null> {
  const visit = await findRoom(c);
  return visit && !isPlayNow(visit.state.room) ? visit : null;
}
