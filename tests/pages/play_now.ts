import type { ListedPage } from "../support/pages.ts";
import { press, raceAlone, TO_START_MS } from "../support/play_now.ts";
import { gameIn } from "../support/rooms.ts";
import type { TestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

export async function pages(site: TestSite): Promise<ListedPage[]> {
  const as = ({ cookies }: Visitor) => Object.fromEntries(cookies);
  const [regular, rival, quitter, racer, waiter] = Array.from({ length: 5 }, () => site.visitor());
  await regular.post("/me", { name: "Maximiliana Wolfgang" });
  for (const pairs of [25, 22]) await raceAlone(site, regular, pairs);
  const done = await raceAlone(site, rival, 24);

  const left = await press(quitter);
  site.clock.now += TO_START_MS;
  await (await gameIn(quitter, left)).press("resign");
  const racing = await press(racer);
  site.clock.now += TO_START_MS;

  return [
    { name: "play-now-wait", path: await press(waiter, "lines"), cookies: as(waiter) },
    { name: "play-now-race", path: racing, cookies: as(racer) },
    { name: "play-now-stands", path: left, cookies: as(quitter) },
    { name: "play-now-result", path: done.url, cookies: as(rival) },
    { name: "play-now-ladder", path: "/scores?board=link-rated", cookies: as(rival) },
    { name: "play-now-me", path: "/me", cookies: as(regular) },
  ];
}
