import { isLongerThan } from "../base/fields.ts";
import { hasEnded } from "../base/puzzle.ts";
import { Refusal } from "../base/refusal.ts";
import { dayOf } from "../base/time.ts";
import { play, type Played } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { rulesOf } from "../puzzles.ts";
import { ENTRIES, entryKey, readEntries } from "../store/leaderboards.ts";
import { updatePlayer } from "../store/players.ts";
import { leaderboardsOn } from "./leaderboards.ts";

export const MAX_NAME_LENGTH = 20;
/** Room for twenty of the longest emoji, and for spaces around them. */
const MAX_NAME_UNITS = 400;
/** Control characters, and the marks that would turn the text around a name backwards. */
const UNWANTED = /[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu;
/** Spaces, and the characters that are drawn as one: the empty Braille pattern and the Hangul fillers. */
const BLANK = /[\s\u2800\u115f\u1160\u3164\uffa0]/g;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/u;

/** A name as it is kept. The empty name is an anonymous player's. */
export function cleanName(typed: string): string {
  const tooLong = (): Refusal => new Refusal("name", { cause: "length", max: MAX_NAME_LENGTH });
  if (typed.length > MAX_NAME_UNITS) throw tooLong();
  const name = typed.normalize().replace(BLANK, " ").replace(UNWANTED, "").replace(/ +/g, " ").trim();
  if (!VISIBLE.test(name)) return "";
  if (isLongerThan(name, MAX_NAME_LENGTH)) throw tooLong();
  return name;
}

/**
 * Remembers the name, and writes it on the player's entries: the all-time ones, today's, and those of `day`.
 * The player's record is the commit's one check, however many leaderboards there are.
 */
export function renamePlayer({ store, clock }: Site, id: string, name: string, day = 0): Promise<void> {
  const now = clock(), boards = leaderboardsOn([dayOf(now), day].filter(Boolean));
  return store.transact(id, async (tx) => {
    const { id: current } = await updatePlayer(tx, id, () => ({ name, active: now }));
    await Promise.all(boards.map(async (board) => {
      const own = (await readEntries(tx, board)).find(({ player }) => player === current);
      if (own) tx.set(ENTRIES, entryKey(board, own), { ...own, name });
    }));
  });
}

/** Names a game's player from its result screen. The game itself, and so its time, stays as it is. */
export async function nameWinner(site: Site, id: string, name: string): Promise<Played> {
  const played = await play(site, id);
  const { state, player, day } = played.game;
  if (hasEnded(rulesOf(played.game).standing(state).status)) await renamePlayer(site, player, name, day);
  return played;
}
