import { ALMOST_A_LINE, clearBoard, scoreAtLeast } from "../support/moves.ts";
import type { ListedPage } from "../support/pages.ts";
import type { TestSite } from "../support/site.ts";

const WIDEST_NAME = "Ｗ".repeat(20);
const FULL_BUT_ONE = ".234567/3456712/5671234/7123456/2345671/4567123/6712345";

/** The shared pages, and the states that any game goes through. */
export async function pages(site: TestSite): Promise<ListedPage[]> {
  const visitor = site.visitor(), small = { game: "link", rows: 2, cols: 4 };
  const ready = await visitor.create({ game: "link", mode: "levels", level: 2 });
  const basic = await visitor.start({ game: "link", mode: "levels", level: 12 });
  const casual = await visitor.start({ ...small, mode: "casual", shift: "down" });
  await casual.press("hint");
  await casual.click(0);
  const paused = await visitor.start(small);
  await paused.press("pause");
  const stuck = await visitor.start({ game: "link", board: "12/21" });
  const oversize = await visitor.start({ game: "link", mode: "casual", rows: 16, cols: 30 });
  const daily = await visitor.start({ game: "link", mode: "daily" });
  const closedReplay = (await clearBoard(daily)).find('a[href^="/r/"]').getAttribute("href");
  const level = await visitor.start({ game: "link", mode: "levels" });
  await clearBoard(level);
  const lost = await visitor.start(small);
  const linkReplay = (await lost.press("resign")).find('a[href^="/r/"]').getAttribute("href");
  const lines = await visitor.start({ game: "lines" });
  const unranked = await visitor.start({ game: "lines", board: ALMOST_A_LINE });
  const full = await visitor.start({ game: "lines", board: FULL_BUT_ONE });
  await full.click(1, 0);

  const rival = site.visitor();
  await rival.post("/settings", { name: WIDEST_NAME });
  const record = await rival.start({ game: "lines" });
  await scoreAtLeast(record, 10);
  const linesReplay = (await record.press("resign")).find('a[href^="/r/"]').getAttribute("href");

  const games = { ready, basic, casual, paused, stuck, oversize, daily, level, lost, lines, unranked, full };
  const paths = {
    ...Object.fromEntries(Object.entries(games).map(([name, { url }]) => [`game: ${name}`, url])),
    "replay": `${linesReplay}?move=1`,
    "replay: ended": linkReplay,
    "replay: closed": closedReplay,
    "leaderboard: daily": "/scores?board=link-daily",
    "leaderboard: empty": "/scores?board=lines-9",
    "leaderboard: week": "/scores?board=link-levels&period=week",
    "leaderboard: past week": "/scores?board=link-levels&period=week&day=2027-01-04",
    "settings": "/settings?saved",
    "help": "/help",
    "custom: position": "/custom/link?board=1,,1/2,2,",
    "custom: refused": "/custom/lines?size=99",
    "not found": "/nowhere",
  };
  const cookies = Object.fromEntries(visitor.cookies), rivals = Object.fromEntries(rival.cookies);
  return [
    ...Object.entries(paths).map(([name, path]) => ({ name, path, cookies })),
    { name: "game: record", path: record.url, cookies: rivals },
    { name: "leaderboard: wide name", path: "/scores?board=lines-10", cookies: rivals },
  ];
}
