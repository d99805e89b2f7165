import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { type Fields, readChoice } from "../core/base/fields.ts";
import { casual, CASUAL_SIZE_NAMES, readCasualSize } from "../core/link/modes/casual.ts";
import { profileOf } from "../core/players/profile.ts";
import { runToContinue } from "../core/players/runs.ts";
import { PUZZLE_NAMES, readMode } from "../core/puzzles.ts";
import { CasualPage } from "../views/link/casual_page.tsx";
import { LevelsPage } from "../views/link/levels.tsx";
import { MapPage } from "../views/link/map.tsx";
import { ShisenPage } from "../views/link/shisen_page.tsx";
import type { Context, Env } from "./context.ts";
import { remember } from "./middleware/cookies.ts";
import { viewerOf } from "./middleware/player.ts";

const CASUAL_SIZE_COOKIE = "casual-size";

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
  .get("/casual", (c) => {
    const saved = CASUAL_SIZE_NAMES.find((size) => size === getCookie(c, CASUAL_SIZE_COOKIE));
    return c.render(<CasualPage chosen={saved ?? "medium"} />);
  })
  .get("/shisen", (c) => c.render(<ShisenPage />));

/** Takes the checked fields of any new game. If they chose a size of Casual, its page suggests that size next time. */
export function rememberCasualSize(c: Context, fields: Fields): void {
  const size = readChoice(fields, "game", PUZZLE_NAMES) === "link" && readMode("link", fields) === casual &&
    readCasualSize(fields);
  if (size) remember(c, CASUAL_SIZE_COOKIE, size);
}
