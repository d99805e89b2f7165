import { Hono } from "hono";
import { profileOf } from "../core/players/lobby.ts";
import { LevelsPage } from "../views/link/levels.tsx";
import type { Env } from "./context.ts";
import { playerOf } from "./middleware/player.ts";

/** The pages that only Link has. */
export const linkRoutes = new Hono<Env>().get("/levels", async (c) => {
  const { badges } = await profileOf(c.get("site"), await playerOf(c));
  return c.render(<LevelsPage badges={badges} />);
});
