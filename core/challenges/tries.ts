import { isPublicId, newSecret } from "../base/ids.ts";
import { peopleOf } from "../match/match.ts";
import { MATCHES } from "../match/records.ts";
import { play } from "../play/click.ts";
import { NotFound, type Site } from "../play/context.ts";
import { addGame } from "../play/create.ts";
import { unlessGone } from "../play/gone.ts";
import { reviveState } from "../play/records.ts";
import { idsOf } from "../players/identity.ts";
import { challengeIdOf } from "./create.ts";
import { type Challenge, CHALLENGES, DEALS, type Entrant, ENTRANTS, MARK, ROSTER } from "./records.ts";
import { newestSerial } from "./results.ts";

/** A player's part in a challenge. One who was merged may have had a part under each former id. */
export interface Part {
  readonly player: string;
  readonly entrant: Entrant;
  /** Whether their latest try can be played on. */
  readonly open: boolean;
}

export async function readChallenge({ store }: Site, id: string): Promise<Challenge> {
  const challenge = isPublicId(id) && await store.get(CHALLENGES, [id]);
  if (!challenge) throw new NotFound();
  return challenge;
}

/** These players' parts in a challenge. It also ends a try whose time has run out, which adds it to the results. */
export async function partsOf(site: Site, id: string, players: readonly string[]): Promise<Part[]> {
  const rows = isPublicId(id)
    ? await site.store.getMany(ENTRANTS, players.map((player) => [player, id]))
    : [];
  return Promise.all(rows.map(async ({ key, value: entrant }) => (
    { player: String(key[0]), entrant, open: await isOpen(site, entrant.latest) }
  )));
}

/** Whether the first try is behind them, so that they may see the deal. */
export function hasTried({ entrant, open }: Part): boolean {
  return !open || entrant.latest !== entrant.first;
}

/** Those of these games that are challenges whose deal the player may not see yet. */
export async function untriedAmong(
  site: Site,
  games: readonly string[],
  player: string | null,
): Promise<string[]> {
  const byChallenge = new Map(games.map((game) => [challengeIdOf(game), game]));
  const live = await site.store.getMany(DEALS, [...byChallenge.keys()].map((id) => [id]));
  const ids = live.length > 0 ? await idsOf(site, player) : [];
  const untried = await Promise.all(live.map(async ({ key }) => {
    const id = String(key[0]);
    return (await partsOf(site, id, ids)).some(hasTried) ? [] : [byChallenge.get(id)!];
  }));
  return untried.flat();
}

/** Gives the id of the player's unfinished try, or of a new one. Only their first counts. */
export async function takeChallenge(site: Site, id: string, player: string): Promise<string> {
  const ids = await idsOf(site, player), parts = await partsOf(site, id, ids);
  const unfinished = parts.find(({ open }) => open);
  if (unfinished) return unfinished.entrant.latest;

  const deal = isPublicId(id) && await site.store.get(DEALS, [id]);
  const [part] = parts, key = [part?.player ?? player, id], game = newSecret(), now = site.clock();
  return site.store.transact(id, async (tx) => {
    const challenge = deal && await tx.get(CHALLENGES, [id]);
    if (!deal || !challenge) throw new NotFound();
    const entrant = await tx.get(ENTRANTS, key);
    // A second tap, or an attempt that only seemed to fail, has made the try meanwhile.
    if (entrant && entrant.latest !== part?.entrant.latest) return entrant.latest;

    const { puzzle, mode, params, target } = challenge, { timeline } = deal;
    // The try is practice if the player has seen the deal: as the challenger, in an earlier try, or in the same race.
    const [race] = await tx.getMany(MATCHES, challenge.match ? [[challenge.match]] : []);
    const raced = race && peopleOf(race.value).some((person) => ids.includes(person.player));
    const practice = deal.practice || entrant !== null || Boolean(raced);
    const state = reviveState(puzzle, deal.state);
    const opening = { puzzle, mode, params, state, practice, timeline, toBeat: target.score, challenge: id };
    await addGame(site, tx, { id: game, player, opening, now });
    tx.set(CHALLENGES, [id], { ...challenge, lastTry: Math.max(challenge.lastTry, now) });
    tx.set(ENTRANTS, key, {
      format: 2,
      first: game,
      seen: newestSerial(challenge),
      ...entrant,
      latest: game,
    });
    tx.set(ROSTER, [id, key[0]], MARK);
    return game;
  });
}

/** Whether a try can be played on. One that was discarded, swept or damaged cannot. */
async function isOpen(site: Site, game: string): Promise<boolean> {
  return (await unlessGone(play(site, game)))?.game.finished === false;
}
