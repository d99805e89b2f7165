import type { Action } from "../../base/puzzle.ts";
import { play, type Played, type PlayOptions } from "../../play/click.ts";
import { NotFound, type Site } from "../../play/context.ts";
import { searchHint, withHint } from "../../play/hints.ts";
import { openGame } from "../../play/open.ts";
import { loadGame, saveGame, withCachedGame } from "../../play/records.ts";
import type { GameRecord } from "../../store/games.ts";
import { withKey } from "../../store/receipts.ts";
import { isRepeat } from "../../store/repeats.ts";
import type { Transaction } from "../../store/transaction.ts";
import { peopleOf } from "../match.ts";
import { type Match, MATCHES } from "../records.ts";
import { followedMatch } from "../state.ts";
import { partnerTransition, seenBy } from "./link.ts";
import { readAddress } from "./partners.ts";

/** An address under `/g/` holds a game's own id, or a partner's place at a shared board. These functions take either. */

export function playAt(
  site: Site,
  id: string,
  actions: readonly Action[],
  options: PlayOptions,
): Promise<Played> {
  return readAddress(id) ? playAsPartner(site, id, actions, options.key) : play(site, id, actions, options);
}

export function openAt(site: Site, id: string): Promise<Played> {
  return readAddress(id) ? playAsPartner(site, id, []) : openGame(site, id);
}

/**
 * Commits a partner's actions exactly once. All partners' commits check the one game, so two who take the same pair
 * are put in order, and the second finds its tiles gone.
 */
async function playAsPartner(
  site: Site,
  id: string,
  actions: readonly Action[],
  key?: string,
): Promise<Played> {
  const arrived = site.clock(), { board, index } = await findPlace(site, id);
  const hint = actions[0]?.type === "hint" ? await searchHint(site, board) : null;

  async function playOn(tx: Transaction, before: GameRecord): Promise<Played | null> {
    const own = before.partners?.[index];
    if (!own) return null;
    const now = Math.max(arrived, before.touched), shown = seenBy(before, index);
    const unchanged = { id, before: shown, game: shown, now };
    // Each partner has their own keys, so that the others' clicks cannot push out one whose post is still being resent.
    const repeated = isRepeat(tx, { receipts: before.receipts, keys: own.keys }, key);
    if (repeated || before.finished || own.left) return unchanged;

    const next = partnerTransition(before, index, withHint(actions, hint, before), now);
    if (next.game === before && key === undefined) return unchanged;
    const { partners = [] } = next.game;
    const game = {
      ...next.game,
      receipts: tx.sign(before.receipts),
      partners: partners.with(index, { ...partners[index], keys: withKey(own.keys, key) }),
    };
    const saved = await saveGame(site, tx, { id: board, before, game, events: next.events });
    return { ...unchanged, game: seenBy(saved, index) };
  }

  const played = await site.store.transact(
    board,
    async (tx) =>
      actions[0]?.type === "cell"
        ? withCachedGame(site, tx, board, (game) => playOn(tx, game))
        : playOn(tx, await loadGame(site, tx, board)),
  );
  if (!played) throw new NotFound();
  return played;
}

interface Place {
  /** The board's secret id. */
  readonly board: string;
  readonly index: number;
}

/** The address of someone who has given up their seat is not found. */
async function findPlace(site: Site, id: string): Promise<Place> {
  const address = readAddress(id)!;
  function placeIn(match?: Match | null): Place | null {
    const person = match && peopleOf(match).find(({ game }) => game === address.secret);
    return match?.board && person && person.leftAt === undefined
      ? { board: match.board, index: person.index }
      : null;
  }
  // The feed's copy may not yet have someone who has just come. Someone who has just left is marked in the game too.
  const place = placeIn(followedMatch(site, address.match)?.match) ??
    placeIn(await site.store.get(MATCHES, [address.match]));
  if (!place) throw new NotFound();
  return place;
}
