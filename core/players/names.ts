import { isLongerThan } from "../base/fields.ts";
import { hasEnded } from "../base/puzzle.ts";
import { Refusal } from "../base/refusal.ts";
import { listedEntries } from "../leaderboards/ranking.ts";
import { nameOnEntry } from "../leaderboards/upkeep.ts";
import { looksAlike } from "../names/spelling.ts";
import { judgeName } from "../names/verdict.ts";
import { play, type Played } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { loadGame } from "../play/records.ts";
import { rulesOf } from "../puzzles.ts";
import { GAMES } from "../store/games.ts";
import { findPlayer, updatePlayer } from "../store/players.ts";
import { isRepeat, receiptsAfter } from "../store/repeats.ts";
import type { Transaction } from "../store/transaction.ts";

export const MAX_NAME_LENGTH = 20;
/** Room for twenty of the longest emoji, and for spaces around them. */
const MAX_NAME_UNITS = 400;
/** Control characters, and the marks that would turn the text around a name backwards. */
const UNWANTED = /[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu;
/** Spaces, and the characters that are drawn as one: fillers, and the blanks of Braille, music and hieroglyphs. */
const BLANK = /[\s\u115f\u1160\u2800\u303f\u3164\uffa0\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/u;

/** A typed name as it is stored, or a `Refusal` if it may not be used. The empty name is an anonymous player's. */
export function cleanName(typed: string): string {
  const tooLong = (): Refusal => new Refusal("name", { cause: "length", max: MAX_NAME_LENGTH });
  if (typed.length > MAX_NAME_UNITS) throw tooLong();
  const name = typed.normalize().replace(BLANK, " ").replace(UNWANTED, "").replace(/ +/g, " ").trim();
  if (!VISIBLE.test(name)) return "";
  if (isLongerThan(name, MAX_NAME_LENGTH)) throw tooLong();
  const verdict = judgeName(name);
  if (verdict !== "acceptable") throw new Refusal("name", { cause: verdict });
  return name;
}

/**
 * Sets a name that was given while joining a room or a challenge. A damaged player record is skipped, so that they can
 * still play.
 */
export function renamePlayer({ store, clock }: Site, id: string, name: string): Promise<void> {
  return store.transact(id, (tx) => rename(tx, id, name, clock()));
}

/** Sets a name from a form that does nothing else. Throws a `DamagedPlayer` if it cannot be stored. */
export function saveOwnName({ store, clock }: Site, id: string, name: string): Promise<void> {
  return store.transact(id, async (tx) => {
    if (await findPlayer(tx, id)) await rename(tx, id, name, clock());
  });
}

/** Someone without the player's cookie tried to change a name that a result already has. */
export class AlreadyNamed extends Error {}

/**
 * Names a result from its screen, and leaves the game's time as it is. The game's own player renames themselves.
 * Anyone else can only name a player who has no name yet.
 */
export async function nameResult(
  site: Site,
  id: string,
  { name, visitor, key }: { name: string; visitor: string | null; key?: string },
): Promise<Played> {
  const played = await play(site, id);
  await site.store.transact(id, async (tx) => {
    const game = await loadGame(site, tx, id);
    if (isRepeat(tx, game, key)) return;
    if (key) tx.set(GAMES, [id], { ...game, ...receiptsAfter(tx, game, key) });
    if (!hasEnded(rulesOf(game).standing(game.state).status)) return;
    const owner = await updatePlayer(tx, game.player, () => ({}));
    if (owner.id !== visitor) {
      const { leaderboard, day } = game;
      const [entry] = leaderboard && owner.id
        ? await listedEntries(site.store, owner.id, [[leaderboard, day]])
        : [];
      const listedAs = entry ? nameOnEntry(entry, owner) : owner.name;
      // Sending the same name again is no error.
      if (game.entered && listedAs && listedAs !== name) throw new AlreadyNamed();
      if (listedAs) return;
    }
    await rename(tx, game.player, name, site.clock());
  });
  // Drop the click's cached reads, which still hold the player's old name.
  return { ...played, reader: undefined };
}

/** Whether the name looks like one that the owner has reset. */
export function wasReset(name: string, resetNames: readonly string[] = []): boolean {
  return resetNames.some((reset) => looksAlike(name, reset));
}

/** Leaderboards read the name when they are shown, so only the player's record changes. */
async function rename(tx: Transaction, id: string, name: string, now: number): Promise<void> {
  await updatePlayer(tx, id, ({ resetNames }) => {
    if (name && wasReset(name, resetNames)) throw new Refusal("name", { cause: "reset" });
    return { name, renamed: true, active: now };
  });
}
