import { Hono } from "hono";
import { type Fields, readChoice } from "../core/base/fields.ts";
import { challengesOf } from "../core/challenges/standings.ts";
import { peoplePlaying } from "../core/play_now/headcount.ts";
import { archiveOf } from "../core/players/archive.ts";
import { dailiesOf } from "../core/players/dailies.ts";
import { profileOf } from "../core/players/profile.ts";
import { unfinishedGames } from "../core/players/unfinished.ts";
import { DAILY_MODES, PUZZLE_NAMES, type Setup } from "../core/puzzles.ts";
import { MenuPage } from "../views/menu/page.tsx";
import { ArchivePage } from "../views/pages/archive.tsx";
import { DailyPage } from "../views/pages/daily.tsx";
import type { Env } from "./context.ts";
import { switchEasyMode } from "./middleware/easy.ts";
import { viewerOf } from "./middleware/player.ts";
import { justDiscarded } from "./unfinished.tsx";
import { queryAs } from "./validators.ts";
import { wayBackToLastRoom } from "./way_back.ts";

const CHALLENGES_ON_MENU = 3;

/** The pages from which games are started. */
export const lobbyRoutes = new Hono<Env>()
  .get("/", switchEasyMode, async (c) => {
    const site = c.get("site"), player = await viewerOf(c);
    // Read the games before the profile, since one that has timed out may add a day to the streak.
    const games = await unfinishedGames(site, player);
    const [profile, challenges, room, discarded, playing] = await Promise.all([
      profileOf(site, player),
      challengesOf(site, player, CHALLENGES_ON_MENU),
      wayBackToLastRoom(c),
      justDiscarded(c, player),
      peoplePlaying(site),
    ]);
    return c.render(
      <MenuPage
        games={games}
        discarded={discarded}
        profile={profile}
        challenges={challenges}
        room={room}
        playing={playing}
      />,
    );
  })
  .get("/daily", async (c) => {
    const site = c.get("site"), player = await viewerOf(c);
    return c.render(<DailyPage dailies={await dailiesOf(site, player, c.get("ui").zone)} />);
  })
  .get("/daily/archive", queryAs(readDailyMode), async (c) => {
    const archive = await archiveOf(c.get("site"), await viewerOf(c), c.get("ui").zone, c.req.valid("query"));
    return c.render(<ArchivePage archive={archive} />);
  });

function readDailyMode(query: Fields): Pick<Setup, "puzzle" | "mode"> {
  const puzzle = readChoice(query, "game", PUZZLE_NAMES) ?? PUZZLE_NAMES[0];
  const modes = DAILY_MODES.filter((daily) => daily.puzzle === puzzle).map(({ mode }) => mode);
  return { puzzle, mode: readChoice(query, "mode", modes) ?? modes[0] };
}
