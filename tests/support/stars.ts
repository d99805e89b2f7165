import { digestOf } from "../../core/base/ids.ts";
import { updatePlayer } from "../../core/store/players.ts";
import type { TestSite } from "./site.ts";

/** A visitor whose player has this many Journey stars stored, three for each stage from the first on. */
export async function withStars(site: TestSite, stars: number) {
  const visitor = site.visitor();
  await visitor.create({ game: "link" });
  const badges = Object.fromEntries(Array.from({ length: Math.ceil(stars / 3) }, (_, index) => [
    `stage-${index + 1}`,
    2 ** Math.min(3, stars - 3 * index) - 1,
  ]));
  const player = digestOf(visitor.cookies.get("player")!);
  await site.site.store.transact(player, (tx) => updatePlayer(tx, player, () => ({ badges })));
  return visitor;
}
