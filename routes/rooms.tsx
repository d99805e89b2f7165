import { Hono } from "hono";
import { type Fields, readNumber, requireChoice } from "../core/base/fields.ts";
import { digestOf } from "../core/base/ids.ts";
import { Refusal } from "../core/base/refusal.ts";
import { openGame } from "../core/play/click.ts";
import { NotFound } from "../core/play/context.ts";
import { cleanName } from "../core/players/names.ts";
import { actInRoom, createRoom, movesBegunBy, nameFor } from "../core/rooms/actions.ts";
import { readCode } from "../core/rooms/code.ts";
import { unlessGone } from "../core/rooms/lanes.ts";
import { PACES } from "../core/rooms/records.ts";
import { isAllowed, type RoomAction, seatOf } from "../core/rooms/room.ts";
import { gameOf, roomSceneOf } from "../core/rooms/scene.ts";
import { readRace } from "../core/rooms/setup.ts";
import { skipToResults } from "../core/rooms/state.ts";
import { type Visit, visitRoom } from "../core/rooms/visit.ts";
import { readPlayer } from "../core/store/players.ts";
import { NextStep } from "../views/rooms/actions.tsx";
import { MissingRoomPage, RoomPage } from "../views/rooms/page.tsx";
import { Room, type RoomProps } from "../views/rooms/room.tsx";
import { roomUrl } from "../views/rooms/urls.ts";
import { type Context, type Env, isHtmx } from "./context.ts";
import { gameProps } from "./game_props.tsx";
import { rejectedForm, sendError } from "./middleware/errors.tsx";
import { limit } from "./middleware/limits.ts";
import { needsCookies } from "./middleware/needs_cookies.ts";
import { enrolPlayer, playerOf, secretOf } from "./middleware/player.ts";
import { streamFarewell, streamRoom } from "./room_stream.tsx";
import { checkedKey, fieldsOf, formAs } from "./validators.ts";
import { rememberRoom } from "./way_back.ts";

const ACTIONS = ["join", "ready", "wait", "leave", "start", "host", "skip", "add", "remove", "set"] as const;
/** Longer than any room's link, which may be pasted in place of its code. */
const MAX_TYPED_CODE = 300;
/** A round's computers count against the rate limit as one new game for this many of their moves. */
const MOVES_A_GAME = 25;

/** Opening a room, showing it, acting in it, and following it. */
export const roomRoutes = new Hono<Env>()
  .post("/rooms", needsCookies, limit("creating"), formAs(fieldsOf), async (c) => {
    const fields = c.req.valid("form"), site = c.get("site");
    const setup = readRace(fields, ["name"]), name = cleanName(fields.get("name") ?? "");
    return c.redirect(roomUrl(await createRoom(site, await enrolPlayer(c), setup, name)), 303);
  })
  .get("/room", (c) => {
    const typed = (c.req.query("code") ?? "").slice(0, MAX_TYPED_CODE);
    const code = readCode(typed.replace(/^.*\/room\/|\?.*$/g, ""));
    return code ? c.redirect(roomUrl(code), 303) : answerMissing(c);
  })
  .get("/room/:code", async (c) => {
    const visit = await findRoom(c);
    if (!visit) return answerMissing(c);
    // Before they join, or a `join` whose answer was lost would come again from a stranger, and take a second seat.
    if (!visit.player) await enrolPlayer(c);
    return showRoom(c, visit);
  })
  .post("/room/:code", needsCookies, formAs(), async (c) => {
    const form = c.req.valid("form"), visit = await findRoom(c);
    if (!visit) return answerMissing(c);
    try {
      const action = readAction(fieldsOf(form));
      if (action.type !== "skip") return await answerAction(c, visit, action);
      return answerPost(c, {
        ...visit,
        state: await skipToResults(c.get("site"), visit.state, visit.player),
      });
    } catch (error) {
      // Only the name has a field beside which to show its error.
      if (!(error instanceof Refusal && error.field === "name")) throw error;
      if (!isHtmx(c)) return showRoom(c, visit, rejectedForm(c, error, form));
      // The whole room would start its stream again, whose first message would wipe the error.
      c.status(400);
      c.header("HX-Retarget", "#next-step");
      const rejected = { refusal: error, typed: new Map(form) };
      return c.render(
        <NextStep scene={roomSceneOf(visit.state, visit.player)} name="" rejected={rejected} />,
      );
    }
  })
  .get("/room/:code/events", async (c) => {
    const visit = await findRoom(c);
    if (visit) return streamRoom(c, visit, (await readPlayer(c.get("site").store, visit.player)).name);
    // The extension would try a 404 again for ever.
    return isHtmx(c) ? streamFarewell(c) : answerMissing(c);
  });

function readAction(fields: Fields): RoomAction | { type: "skip" } {
  const type = requireChoice(fields, "do", ACTIONS);
  switch (type) {
    case "join":
    case "ready":
      return { type, name: cleanName(fields.get("name") ?? "") };
    case "add":
      return { type, pace: requireChoice(fields, "pace", PACES) };
    case "remove": {
      const seat = readNumber(fields, "seat", { min: 0, max: 1e9 });
      if (seat === undefined) throw new Refusal("seat", { cause: "malformed" });
      return { type, seat };
    }
    case "set":
      return { type, setup: readRace(fields, ["do"]) };
    default:
      return { type };
  }
}

async function answerAction(c: Context, { state, player }: Visit, action: RoomAction): Promise<Response> {
  const site = c.get("site"), key = checkedKey(c.req.header("idempotency-key"));
  if (!isAllowed(state.room, player, action)) return sendError(c, 403, c.get("ui").t.rooms.hostOnly);
  // Any of them may begin a round, which makes games.
  const cost = 1 + Math.floor(movesBegunBy(state, player, action) / MOVES_A_GAME);
  c.get("limiter").count(c, "creating", cost);
  if (action.type === "join") {
    const enrolled = await enrolPlayer(c);
    player ??= enrolled;
    action = { ...action, name: await nameFor(site, enrolled, action.name) };
  } else if (action.type === "ready" && player) {
    // The field comes filled with the seat's name, which must not undo a newer one from elsewhere.
    const seat = seatOf(state.room, player);
    if (seat && action.name !== seat.name) await nameFor(site, player, action.name);
  }
  return answerPost(c, { state: await actInRoom(site, state.code, player, action, key), player });
}

function answerPost(c: Context, visit: Visit): Response | Promise<Response> {
  return isHtmx(c) ? showRoom(c, visit) : c.redirect(roomUrl(visit.state.code), 303);
}

/** Null if there is no such room, or no longer. */
async function findRoom(c: Context): Promise<Visit | null> {
  const code = readCode(c.req.param("code")!), secret = secretOf(c);
  try {
    return code === null
      ? null
      : await visitRoom(c.get("site"), code, await playerOf(c), secret && digestOf(secret));
  } catch (error) {
    if (error instanceof NotFound) return null;
    throw error;
  }
}

async function showRoom(
  c: Context,
  { state, player }: Visit,
  rejected?: RoomProps["rejected"],
): Promise<Response> {
  const site = c.get("site"), scene = roomSceneOf(state, player), id = gameOf(state, player);
  if (seatOf(state.room, player)) rememberRoom(c, state.code);
  const played = id === null ? null : await unlessGone(openGame(site, id));
  const game = played ? await gameProps(c, played) : undefined;
  const { name } = await readPlayer(site.store, player);
  const props = { scene, game, name, rejected };
  return c.render(isHtmx(c) ? <Room {...props} /> : <RoomPage {...props} />);
}

function answerMissing(c: Context): Response | Promise<Response> {
  if (isHtmx(c)) return sendError(c, 404, c.get("ui").t.rooms.missing.text);
  c.status(404);
  return c.render(<MissingRoomPage />);
}
