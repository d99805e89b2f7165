import { clearBoard } from "../support/moves.ts";
import type { TestSite } from "../support/site.ts";
import { withStars } from "../support/stars.ts";

export async function pages(site: TestSite) {
  const visitor = await withStars(site, 33), stage = { game: "link", mode: "journey", stage: 12 };
  const game = await visitor.start(stage);
  await clearBoard(game);
  await visitor.post("/settings", { tiles: "garden" });
  const cookies = Object.fromEntries(visitor.cookies);
  return [
    { name: "a stage that unlocks a tile set", path: game.url, cookies },
    { name: "settings with unlocked tile sets", path: "/settings", cookies },
  ];
}
