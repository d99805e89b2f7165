import { Hono } from "hono";
import { profileOf, unfinishedGames } from "../core/players/lobby.ts";
import { LevelsPage } from "../views/link/levels.tsx";
import { MapPage } from "../views/link/map.tsx";
import { ShisenPage } from "../views/link/shisen_page.tsx";
import type { Env } from "./context.ts";
import { playerOf } from "./middleware/player.ts";

/** The pages that only Link has. */
export const linkRoutes = new Hono<Env>()
  .get("/journey", async (c) => {
    const { badges } = await profileOf(c.get("site"), await playerOf(c));
    return c.render(<MapPage badges={badges} />);
  })
  .get("/levels", async (c) => {
    const site = c.get("site"), player = await playerOf(c);
    const [games, { badges }] = await Promise.all([unfinishedGames(site, player), profileOf(site, player)]);
    return c.render(<LevelsPage badges={badges} games={games} />);
  })
  .get("/shisen", (c) => c.render(<ShisenPage />));
