import { filledCells } from "../../core/base/grid.ts";
import { accept, challenge, SMALL_LINK } from "../support/challenges.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import type { ListedPage } from "../support/pages.ts";
import type { TestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

/** Lines 98, and a challenge from each side. */
export async function pages(site: TestSite): Promise<ListedPage[]> {
  const [ann, bob, cai, dee] = Array.from({ length: 4 }, () => site.visitor());
  const cookiesOf = (visitor: Visitor) => Object.fromEntries([["player", visitor.cookies.get("player")!]]);

  const lines98 = await ann.start({ game: "lines", mode: "98", seed: "pages" });
  await lines98.click(filledCells(lines98.page.board)[0]);
  const lines = await dee.start({ game: "lines", mode: "98" });
  await lines.press("resign");
  const fresh = await challenge(lines);

  const game = await ann.start(SMALL_LINK);
  await clearBoard(game);
  const url = await challenge(game);
  await ann.post(`${url}/name`, { name: "Ｗ".repeat(20) });
  const ended = await accept(bob, url, "Bob"), running = await accept(cai, url);
  await ended.press("start");
  await ended.press("hint");
  await clearBoard(ended);
  await running.press("start");
  await removeAPair(running);
  return [
    { name: "Lines 98", path: lines98.url },
    { name: "Blocks", path: (await site.visitor().start({ game: "lines", mode: "blocks" })).url },
    { name: "a challenge just made", path: fresh, cookies: cookiesOf(dee) },
    { name: "an invitation to Lines", path: fresh },
    { name: "an invitation to Link", path: url },
    { name: "a challenge's table", path: url, cookies: cookiesOf(bob) },
    { name: "a try under way", path: running.url },
    { name: "a try's result", path: ended.url },
    { name: "the list of challenges", path: "/challenges", cookies: cookiesOf(ann) },
    { name: "no challenges", path: "/challenges" },
  ];
}
