import { clearBoard, removeAPair } from "../support/moves.ts";
import { gather } from "../support/rooms.ts";
import type { TestSite } from "../support/site.ts";
import { startTogether, TOGETHER } from "../support/together.ts";
import type { Visitor } from "../support/visitor.ts";

export async function pages(site: TestSite) {
  const as = ({ cookies }: Visitor) => Object.fromEntries(cookies);
  const names = ["Ann", "外婆", "Maximiliana Wolfgang", "Di"];

  const lobby = await gather(site, names.slice(0, 2), TOGETHER);
  const board = await startTogether(site, names);
  await removeAPair(board.games[1]);
  await board.games[1].click(...board.games[1].page.cells("[data-kind]").slice(0, 1));
  const open = await startTogether(site, names.slice(0, 1));
  const done = await startTogether(site, names);
  await removeAPair(done.games[1]);
  await done.games[0].reload();
  await clearBoard(done.games[0]);

  return [
    { name: "together-lobby", path: lobby.url, cookies: as(lobby.people[0]) },
    { name: "together-invited", path: open.url },
    { name: "together-board", path: board.url, cookies: as(board.people[0]) },
    { name: "together-cleared", path: done.url, cookies: as(done.people[1]) },
    { name: "together-result", path: done.games[0].url, cookies: as(done.people[0]) },
  ];
}
