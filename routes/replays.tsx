import { Hono } from "hono";
import { readNumber } from "../core/base/fields.ts";
import { MOVES, watchReplay } from "../core/play/replay.ts";
import { ClosedReplayPage, ReplayFragment, ReplayPage } from "../views/pages/replay.tsx";
import { type Env, isHtmx } from "./context.ts";
import { viewerOf } from "./middleware/player.ts";
import { queryAs } from "./validators.ts";
import { wayBackFrom } from "./way_back.ts";

export const replayPosition = queryAs((query) => ({
  move: readNumber(query, "move", MOVES) ?? 0,
  play: query.has("play"),
}));

export const replayRoutes = new Hono<Env>().get("/r/:id", replayPosition, async (c) => {
  const id = c.req.param("id"), { move, play } = c.req.valid("query");
  const replay = await watchReplay(c.get("site"), id, move, await viewerOf(c));
  if (!replay.open) {
    return c.render(<ClosedReplayPage id={id} replay={replay} room={await wayBackFrom(c, id)} />);
  }
  const props = { id, replay, playing: play && replay.scene.step < replay.moves };
  return c.render(
    isHtmx(c) ? <ReplayFragment {...props} /> : <ReplayPage {...props} room={await wayBackFrom(c, id)} />,
  );
});
