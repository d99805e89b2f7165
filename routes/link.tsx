import { Hono } from "hono";
import { profileOf } from "../core/players/lobby.ts";
import { runToContinue } from "../core/players/runs.ts";
import { LevelsPage } from "../views/link/levels.tsx";
import { MapPage } from "../views/link/map.tsx";
import { ShisenPage } from "../views/link/shisen_page.tsx";
import type { Env } from "./context.ts";
import { viewerOf } from "./middleware/player.ts";

/** The pages that only Link has. */
export const linkRoutes = new Hono<Env>()
  .get("/journey", async (c) => {
    const { badges } = await profileOf(c.get("site"), await viewerOf(c));
    return c.render(<MapPage badges={badges} />);
  })
  .get("/levels", async (c) => {
    const site = c.get("site"), player = await viewerOf(c);
    const [game, { badges }] = await Promise.all([
      runToContinue(site, player),
      profileOf(site, player),
    ]);
    return c.render(<LevelsPage badges={badges} game={game} />);
  })
  .get("/shisen", (c) => c.render(<ShisenPage />));
