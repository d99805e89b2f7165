import { loseEndgame, removerOf, winEndgame } from "../support/link_play.ts";
import { removeAPair } from "../support/moves.ts";
import type { TestSite } from "../support/site.ts";

export async function pages(site: TestSite) {
  const visitor = site.visitor(), link = (mode: string, more = {}) => ({ game: "link", mode, ...more });

  const cover = await visitor.create(link("journey")), lesson = await visitor.start(link("journey"));
  const stones = await visitor.start(link("journey", { stage: 18 }));
  for (let i = 0; i < 3; i++) await removeAPair(stones);
  const won = await visitor.start(link("journey"));
  while (won.page.status === "playing") await removeAPair(won);
  const locks = await visitor.create(link("journey", { stage: 81 }));
  const mist = await visitor.start(link("journey", { stage: 71 }));
  await mist.click(mist.page.cells("[data-hidden]")[0]);
  const shisen = await visitor.start(link("shisen"));
  const lost = await visitor.start(link("endgame", { seed: "a" }));
  await loseEndgame(lost.page, removerOf(lost));
  const solved = await visitor.start(link("endgame-daily"));
  await winEndgame(solved.page, removerOf(solved));

  return Object.entries({
    "a stage's cover": cover,
    "stage 1's lesson": lesson,
    "a chain among stones": stones,
    "a cleared stage": won,
    "a twist's cover": locks,
    "a refused tile in the mist": mist,
    "Shisen-Sho": shisen,
    "an endgame's dead end": lost,
    "a solved daily endgame": solved,
  }).map(([name, { url }]) => ({ name, path: url, cookies: Object.fromEntries(visitor.cookies) }));
}
