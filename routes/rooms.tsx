import { Hono } from "hono";
import type { Fields } from "../core/base/fields.ts";
import { digestOf } from "../core/base/ids.ts";
import { Refusal } from "../core/base/refusal.ts";

import { openAt } from "../core/match/together/play.ts";
import { passOverMissing, unlessGone } from "../core/play/gone.ts";
import { publicSetupOf } from "../core/play/scene.ts";
import { cleanName, renamePlayer } from "../core/players/names.ts";
import type { Setup } from "../core/puzzles.ts";
import { isAllowed, type RoomAction } from "../core/rooms/act.ts";
import { actInRoom, createRoom, skipToResults, workBegunBy } from "../core/rooms/actions.ts";
import { readCode } from "../core/rooms/code.ts";
import { OPTION_FIELDS, readOptions } from "../core/rooms/options.ts";
import { say } from "../core/rooms/phrases.ts";
import { isMember, isPlayNow, seatOf } from "../core/rooms/room.ts";
import { gameOf, roomSceneOf } from "../core/rooms/scene.ts";
import { defaultOptionsFor, readRace } from "../core/rooms/setup.ts";
import { type Visit, visitRoom } from "../core/rooms/visit.ts";
import { roomViews } from "../views/rooms/kinds.ts";
import { MissingRoomPage, RoomPage } from "../views/rooms/page.tsx";
import type { RoomProps } from "../views/rooms/room.tsx";
import { setupToken } from "../views/rooms/settings.tsx";
import { roomUrl } from "../views/rooms/urls.ts";
import { type Context, type Env, isHtmx } from "./context.ts";
import { gameProps } from "./game_props.tsx";
import { remember } from "./middleware/cookies.ts";
import { rejectedForm, sendError } from "./middleware/errors.tsx";
import { limit } from "./middleware/limits.ts";
import { needsCookies } from "./middleware/needs_cookies.ts";
import { enrolPlayer, playerOf, secretOf } from "./middleware/player.ts";
import { readAction } from "./room_actions.ts";
import { streamFarewell, streamRoom } from "./room_stream.tsx";
import { checkedKey, fieldsOf, formAs } from "./validators.ts";
import { rememberRoom } from "./way_back.ts";

/** Longer than any room's link, which may be pasted in place of its code. */
const MAX_TYPED_CODE = 300;
/** A round's computers count against the rate limit as one new game for this many of their moves. */
const MOVES_A_GAME = 25;

/** Opening a room, showing it, acting in it, and following it. */
export const roomRoutes = new Hono<Env>()
  .post("/rooms", needsCookies, limit("creating"), formAs(fieldsOf), async (c) => {
    const fields = c.req.valid("form"), site = c.get("site");
    const setup = readRace(fields, ["name", ...OPTION_FIELDS]);
    const options = readOptions(fields, defaultOptionsFor(setup));
    const name = cleanName(fields.get("name") ?? "");
    const player = await enrolPlayer(c);
    if (name) await renamePlayer(site, player, name);
    return c.redirect(
      roomUrl(await createRoom(site, player, setup, options, c.get("ui").language)),
      303,
    );
  })
  .get("/room", (c) => {
    const typed = (c.req.query("code") ?? "").slice(0, MAX_TYPED_CODE);
    const code = readCode(typed.replace(/^.*\/room\/|\?.*$/g, ""));
    return code ? c.redirect(roomUrl(code), 303) : answerMissing(c);
  })
  .get("/room/:code", async (c) => {
    const visit = await findRoom(c);
    if (!visit) return answerMissing(c);
    // Give the visitor a cookie now. Without one, a `join` that is sent again after a lost answer would take a second
    // seat.
    if (!visit.player) await enrolPlayer(c);
    return showRoom(c, visit, { changed: c.req.query("changed") !== undefined });
  })
  .post("/room/:code", needsCookies, formAs(), async (c) => {
    const form = c.req.valid("form"), visit = await findRoom(c);
    if (!visit) return answerMissing(c);
    try {
      return await answerForm(c, visit, fieldsOf(form));
    } catch (error) {
      // Only the name has a field beside which to show its error.
      if (!(error instanceof Refusal && error.field === "name")) throw error;
      if (!isHtmx(c)) return showRoom(c, visit, { rejected: rejectedForm(c, error, form) });
      // Swap only the form. Swapping the whole room would restart its stream, whose first message would wipe the error.
      c.status(400);
      c.header("HX-Retarget", "#next-step");
      const rejected = { refusal: error, typed: new Map(form) },
        { NextStep } = roomViews(visit.state.room.setup);
      return c.render(
        <NextStep scene={roomSceneOf(visit.state, visit.player)} name="" rejected={rejected} />,
      );
    }
  })
  .get("/room/:code/events", async (c) => {
    const visit = await findRoom(c);
    if (visit) return streamRoom(c, visit);
    // Answer htmx with a last message, because its SSE extension would retry a 404 for ever.
    return isHtmx(c) ? streamFarewell(c) : answerMissing(c);
  });

async function answerForm(c: Context, visit: Visit, fields: Fields): Promise<Response> {
  const site = c.get("site"), { state, player } = visit, action = readAction(fields, state.room);
  switch (action.type) {
    case "skip":
      return answerPost(c, { ...visit, state: await skipToResults(site, state, player) });
    case "say": {
      const own = seatOf(state.room, player);
      const phrases = own ? await say(site, state.room.code, own.seat, action.phrase) : state.phrases;
      return answerPost(c, { ...visit, state: { ...state, phrases } });
    }
    case "mute":
    case "unmute": {
      const ui = c.get("ui"), phrases = action.type === "mute" ? "off" : "on";
      remember(c, "phrases", phrases);
      c.set("ui", { ...ui, settings: { ...ui.settings, phrases } });
      return answerPost(c, visit);
    }
    default:
      return answerAction(c, visit, action, fields);
  }
}

async function answerAction(c: Context, visit: Visit, action: RoomAction, fields: Fields): Promise<Response> {
  const site = c.get("site"), key = checkedKey(c.req.header("idempotency-key")), { state } = visit;
  const takesName = (action.type === "join" || action.type === "ready") && state.room.options.names === "own";
  const name = takesName ? typedName(fields) : "";
  if (!isAllowed(state.room, visit.player, action)) return sendError(c, 403, c.get("ui").t.rooms.hostOnly);
  // An action may begin a round, which makes games and works out the computers' moves.
  const { moves, games } = workBegunBy(state, visit.player, action);
  const cost = 1 + games + Math.floor(moves / MOVES_A_GAME);
  c.get("limiter").count(c, "creating", cost);

  const enrolled = action.type === "join" ? await enrolPlayer(c) : null, player = visit.player ?? enrolled;
  if (player && name && name !== visit.name) await renamePlayer(site, player, name);

  const shown = action.type === "ready" ? fields.get("shown") : undefined;
  const isShown = (setup: Setup): boolean => !shown || shown === setupToken(publicSetupOf(setup));
  const after = await actInRoom(site, state.room.code, player, action, { key, isShown });
  if (action.type === "leave" && isPlayNow(after.room) && after.room.round === 0 && !isHtmx(c)) {
    return c.redirect("/", 303);
  }
  return answerPost(c, { state: after, player, name: name || visit.name }, !isShown(after.room.setup));
}

/**
 * The name that the player typed, or "" if they left it as it was (`was`). An unchanged field must not undo a newer
 * name that was set elsewhere.
 */
function typedName(fields: Fields): string {
  return fields.get("name") === fields.get("was") ? "" : cleanName(fields.get("name") ?? "");
}

/** `changed` says that the visitor got ready for a game that the host had replaced. */
function answerPost(c: Context, visit: Visit, changed = false): Response | Promise<Response> {
  if (isHtmx(c)) return showRoom(c, visit, { changed });
  return c.redirect(roomUrl(visit.state.room.code) + (changed ? "?changed" : ""), 303);
}

/** Null if there is no such room, or no longer. */
export async function findRoom(c: Context): Promise<Visit | null> {
  const code = readCode(c.req.param("code")!), secret = secretOf(c);
  if (code === null) return null;
  return visitRoom(c.get("site"), code, await playerOf(c), secret && digestOf(secret)).catch(passOverMissing);
}

async function showRoom(
  c: Context,
  { state, player, name }: Visit,
  notices: Pick<RoomProps, "rejected" | "changed">,
): Promise<Response> {
  const site = c.get("site"), scene = roomSceneOf(state, player), id = gameOf(state, player);
  if (isMember(state.room, player)) rememberRoom(c, state.room.code, state.room);
  const played = id === null ? null : await unlessGone(openAt(site, id));
  const game = played ? await gameProps(c, played) : undefined;
  const props = { scene, game, name, ...notices };
  const { Room } = roomViews(scene.setup), room = <Room {...props} />;
  return c.render(isHtmx(c) ? room : <RoomPage {...props}>{room}</RoomPage>);
}

export function answerMissing(c: Context): Response | Promise<Response> {
  if (isHtmx(c)) return sendError(c, 404, c.get("ui").t.rooms.missing.text);
  c.status(404);
  return c.render(<MissingRoomPage />);
}
