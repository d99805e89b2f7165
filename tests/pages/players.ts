import { DAY_MS } from "../../core/base/time.ts";
import { winLink } from "../support/autoplay.ts";
import { moveTo } from "../support/dailies.ts";
import { loseEndgame, removerOf, winEndgame } from "../support/link_play.ts";
import { beginAGame, deviceLink, LINES, linkDevice, recoveryKey, winAPair } from "../support/players.ts";
import type { TestSite } from "../support/site.ts";

export async function pages(test: TestSite) {
  const ann = test.visitor();
  await ann.post("/me", { name: "Maximiliana Wolfgang" });
  await winAPair(ann);
  for (const mode of ["basic", "daily", "levels"]) {
    await winLink(test.site, (await ann.create({ game: "link", mode })).id);
  }
  const endgames = [];
  for (const rewinds of [1, 0]) {
    const game = await ann.start({ game: "link", mode: "endgame", seed: "a" });
    if (rewinds) {
      await loseEndgame(game.page, removerOf(game));
      await game.press("rewind");
    }
    await winEndgame(game.page, removerOf(game));
    endgames.push(game.url);
    test.clock.now++;
  }
  const run = await ann.create({ game: "link", mode: "levels" });
  await winLink(test.site, run.id);
  await (await ann.create(LINES)).press("resign");
  await ann.create(LINES);
  const game = await beginAGame(ann);
  await linkDevice(ann, test.visitor());

  const ben = await moveTo(test.visitor(), "America/Argentina/Buenos_Aires");
  test.clock.now -= DAY_MS;
  await ben.create({ game: "lines", mode: "daily" });
  test.clock.now += DAY_MS;
  const unmoved = await ben.start({ game: "link", mode: "daily" }), bens = Object.fromEntries(ben.cookies);
  await unmoved.press("resign");

  const discarded = await beginAGame(ann);
  await ann.post("/me/discard", { id: discarded.id });
  await recoveryKey(ann);
  const link = await deviceLink(ann), cookies = Object.fromEntries(ann.cookies);
  return [
    { name: "me", path: "/me", cookies },
    { name: "daily-with-yesterday", path: "/daily", cookies: bens },
    { name: "daily-archive", path: "/daily/archive", cookies },
    { name: "daily-without-a-move", path: unmoved.url, cookies: bens },
    { name: "me-new", path: "/me" },
    { name: "me-games", path: "/me/games", cookies },
    { name: "me-discarded", path: `/me/games?discarded=${discarded.id}`, cookies },
    { name: "menu-discarded", path: `/?discarded=${discarded.id}`, cookies },
    { name: "me-erase", path: "/me/delete", cookies },
    { name: "me-sign-out", path: "/me/sign-out", cookies },
    { name: "me-signed-out", path: "/me/delete" },
    { name: "me-key", path: "/me/recovery", cookies },
    { name: "me-link", path: "/me/devices", cookies },
    { name: "me-recover", path: "/recover" },
    { name: "me-no-cookies", path: "/me?done=named" },
    { name: "endgame-record", path: endgames[1], cookies },
    { name: "level-with-best", path: run.url, cookies },
    { name: "join", path: link },
    { name: "game-of-another", path: game.url },
  ];
}
