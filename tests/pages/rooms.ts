import { accept, challenge } from "../support/challenges.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { act, gameIn, gather, getReady, startRace } from "../support/rooms.ts";
import type { TestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

export async function pages(site: TestSite) {
  const as = ({ cookies }: Visitor) => Object.fromEntries(cookies);
  const names = ["Ann", "外婆", "Maximiliana Wolfgang"], hour = { seconds: 3600 };

  const lobby = await gather(site, names, { game: "link" });
  await getReady(lobby.url, lobby.people.slice(1, 2));
  const full = await gather(site, [""], { game: "lines" });
  for (let i = 0; i < 7; i++) await act(full.people[0], full.url, "add", { pace: "even" });

  const done = await startRace(site, names, { game: "link", rows: 6, cols: 8, seconds: 120 });
  await clearBoard(done.games[0]);
  for (const game of done.games.slice(1)) await game.press("resign");
  const scoreless = await startRace(site, names);
  for (const game of scoreless.games) await game.press("resign");
  const resigned = await gather(site, ["Ann"], { game: "link", rows: 10, cols: 16, seconds: 300 });
  for (const pace of ["slow", "slow"]) await act(resigned.people[0], resigned.url, "add", { pace });
  await getReady(resigned.url, resigned.people);
  const sprint = await startRace(site, names, { game: "lines" });
  for (const game of sprint.games) await game.press("resign");
  await sprint.games[0].reload();
  const dare = await challenge(sprint.games[0]), attempt = await accept(site.visitor(), dare);
  await done.people[0].get(done.url);
  const link = await startRace(site, [...names, ..."DEFGH"], { game: "link", ...hour });
  await removeAPair(link.games[1]);
  const lines = await startRace(site, names, { game: "lines", mode: "98", ...hour });
  await (await gameIn(resigned.people[0], resigned.url)).press("resign");

  return [
    { name: "room-host", path: lobby.url, cookies: as(lobby.people[0]) },
    { name: "room-invited", path: lobby.url },
    { name: "room-full", path: full.url },
    { name: "room-nameless", path: full.url, cookies: as(full.people[0]) },
    { name: "room-link-race", path: link.url, cookies: as(link.people[0]) },
    { name: "room-lines-race", path: lines.url, cookies: as(lines.people[0]) },
    { name: "room-late", path: lines.url },
    { name: "room-resigned", path: resigned.url, cookies: as(resigned.people[0]) },
    { name: "room-podium", path: done.url, cookies: as(done.people[0]) },
    { name: "room-no-winner", path: scoreless.url, cookies: as(scoreless.people[0]) },
    { name: "race-result", path: done.games[1].url, cookies: as(done.people[1]) },
    { name: "menu-with-room", path: "/", cookies: as(done.people[0]) },
    { name: "race-challenge", path: dare },
    { name: "sprint-ready", path: attempt.url, cookies: as(attempt.visitor) },
    { name: "room-missing", path: "/room/ABCDEFGH" },
  ];
}
