import { forEachFew } from "../base/few.ts";
import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { recordPlace } from "../players/places.ts";
import { GAMES } from "../store/games.ts";
import { peopleOf, ranking, winnersOf } from "./match.ts";
import type { EndedMatch } from "./records.ts";

/** Writes each person's place into their history. It is one commit for each, and each is safe to repeat. */
export async function recordPlaces(site: Site, match: EndedMatch): Promise<void> {
  if (match.board) return;
  const { progress } = match.result, order = ranking(progress), winners = winnersOf(match);
  const racers = progress.filter(({ absent }) => !absent).length;
  await forEachFew(peopleOf(match), async ({ game: id, index }) => {
    if (progress[index].absent) return;
    const game = await unlessGone(site.store.get(GAMES, [id]));
    const placing = { place: order.indexOf(index) + 1, racers, won: winners.includes(index) };
    if (game && game.format !== 1) await unlessGone(recordPlace(site, game, placing));
  });
}
