import { accept, challenge } from "../support/challenges.ts";
import { clearBoard } from "../support/moves.ts";
import type { ListedPage } from "../support/pages.ts";
import type { TestSite } from "../support/site.ts";

/** The pages from which games are started, as a newcomer and as a regular sees them. */
export async function pages(site: TestSite): Promise<ListedPage[]> {
  const regular = site.visitor();
  for (const stage of [1, 2]) await clearBoard(await regular.start({ game: "link", mode: "journey", stage }));
  const lines = await regular.start({ game: "lines" });
  await lines.press("resign");
  await (await accept(site.visitor(), await challenge(lines), "Bo")).press("resign");
  const cookies = Object.fromEntries(regular.cookies);
  const easy = site.visitor();
  await easy.get("/?easy=on");
  const cleared = await easy.start({ game: "link", mode: "easy" });
  await clearBoard(cleared);
  const board = await easy.start({ game: "link", mode: "easy", stage: 25 });
  const large = await easy.start({ game: "link", mode: "shisen" });
  const easyPages = {
    "menu": "/",
    "board": board.url,
    "result": cleared.url,
    "Shisen-Sho": large.url,
    "settings": "/settings",
  };
  return [
    ...Object.entries(easyPages).map(([name, path]) => ({
      name: `easy mode's ${name}`,
      path,
      cookies: Object.fromEntries(easy.cookies),
    })),
    { name: "the choice of Casual", path: "/casual" },
    { name: "a newcomer's map", path: "/journey" },
    { name: "a map with stars", path: "/journey", cookies },
    { name: "the menu with stars and a challenge", path: "/", cookies },
    { name: "the choice of Shisen-Sho", path: "/shisen" },
  ];
}
