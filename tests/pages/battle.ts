import { BATTLE, give, removePairs, use } from "../support/battle.ts";
import type { ListedPage } from "../support/pages.ts";
import { gather, startRace } from "../support/rooms.ts";
import type { TestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

const NAMES = ["Maximiliana Wolfgang", "Bo", "Cy", "Di"], TEAMS = { ...BATTLE, teams: "on" };

export async function pages(site: TestSite): Promise<ListedPage[]> {
  const as = ({ cookies }: Visitor) => Object.fromEntries(cookies);
  const past = await startRace(site, ["Ann", "Bo"], { ...BATTLE, seconds: 1 });
  await give(site.kv, past.games[0], "bomb");
  await use(past.games[0], "bomb");
  site.clock.now += 1000;
  const replay = (await past.people[0].get(past.url)).find("#seat-1 a").getAttribute("href").split("?")[0];

  const lobby = await gather(site, NAMES.slice(0, 3), TEAMS);
  const { url, people, games: [ann, bo, cy, di] } = await startRace(site, NAMES, TEAMS);
  await removePairs(ann, 5);
  await give(site.kv, bo, "block");
  await use(bo, "block");
  await give(site.kv, di, "shield");
  await use(di, "shield");
  await give(site.kv, cy, "freeze");
  await use(cy, "freeze", 2);
  await give(site.kv, ann, "scramble", "bomb", "bomb");

  return [
    { name: "battle-lobby", path: lobby.url, cookies: as(lobby.people[0]) },
    { name: "battle-blocked", path: url, cookies: as(people[0]) },
    { name: "battle-frozen", path: url, cookies: as(people[1]) },
    { name: "battle-replay", path: `${replay}?move=1` },
  ];
}
