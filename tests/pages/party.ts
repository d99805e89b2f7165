import { removeAPair } from "../support/moves.ts";
import { gatherParty, namesFor } from "../support/party.ts";
import { act, gameIn, gather, TINY } from "../support/rooms.ts";
import type { TestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

export async function pages(site: TestSite) {
  const as = ({ cookies }: Visitor) => Object.fromEntries(cookies);
  const lobby = await gatherParty(site, namesFor(12), { rounds: 3 });
  await act(lobby.host, lobby.url, "remove", { seat: 2 });
  const locked = await gather(site, ["Ann", "Bo"], { ...TINY, names: "generated" });
  await act(locked.people[0], locked.url, "lock");

  const [racing, done] = [
    await gatherParty(site, namesFor(12), { seconds: 3600 }),
    await gatherParty(site, namesFor(12), { rounds: 3 }),
  ];
  for (const { host, url } of [racing, done]) await act(host, url, "start");
  site.clock.now += 3000;
  for (const { people, url } of [racing, done]) await removeAPair(await gameIn(people[1], url));
  await act(done.host, done.url, "end");

  return [
    { name: "party-host", path: lobby.url, cookies: as(lobby.host) },
    { name: "party-guest", path: lobby.url, cookies: as(lobby.people[0]) },
    { name: "party-racer", path: racing.url, cookies: as(racing.people[9]) },
    { name: "party-host-racing", path: racing.url, cookies: as(racing.host) },
    { name: "party-late", path: racing.url },
    { name: "party-results", path: done.url, cookies: as(done.host) },
    { name: "room-locked", path: locked.url },
    { name: "big-screen-waiting", path: `${lobby.url}/screen` },
    { name: "big-screen-racing", path: `${racing.url}/screen` },
    { name: "big-screen-podium", path: `${done.url}/screen` },
  ];
}
