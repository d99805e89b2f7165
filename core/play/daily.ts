import { Refusal } from "../base/refusal.ts";
import { dayIn, endOfDay } from "../base/zones.ts";
import { leaderboardOf, modeId, modeOf, type Setup, setupOf } from "../puzzles.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { readPlayer, updatePlayer } from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { settleGame } from "./click.ts";
import type { Site } from "./context.ts";
import { isUnfinishedFirstTry } from "./days.ts";
import { firstTriesOf, firstTryAt, hasTried, latestTries, withTry } from "./first_tries.ts";
import { seedOfDay } from "./seeds.ts";

/** Beginning a game of a daily puzzle. */

/** A daily mode on a day, and when that day ends for the player. */
export interface DailySetup extends Setup {
  readonly day: number;
  readonly dayEnds: number;
}

/** Who asks for a game, in which time zone, and when. */
export interface Asker {
  readonly player: string;
  readonly zone: string;
  readonly now: number;
}

/** The dates of the first and the last time zone differ by at most this many days. */
const MOST_DAYS_APART = 2;

/** The puzzle of the player's own date, or of the day that they ask for, with the seed from which it is dealt. */
export async function chooseDaily(
  site: Site,
  { player, zone, now }: Asker,
  setup: Pick<Setup, "puzzle" | "mode">,
  asked?: number,
): Promise<{ daily: DailySetup; seed: string }> {
  const today = dayIn(zone, now), day = asked ?? today, mode = modeId(setup);
  // A later day is only for a player who has had their try at it, and has since moved to an earlier zone.
  if (day > today && !hasTried(await readPlayer(site.store, player), { mode, day })) {
    throw new Refusal("day", { cause: "pastDay" });
  }
  const { seed, beforeUpgrade } = await seedOfDay(site, day);
  return {
    daily: { ...dailySetupOf(setup, day, beforeUpgrade), day, dayEnds: endOfDay(zone, day) },
    // These prefixes are fixed, or an upgrade would change a puzzle in the middle of its day.
    seed: (setup.mode === "daily" ? setup.puzzle : mode) + seed,
  };
}

/** The game that a daily mode has on a day. */
export function dailySetupOf(
  daily: Pick<Setup, "puzzle" | "mode">,
  day: number,
  beforeUpgrade: boolean,
): Setup {
  const preset = setupOf(daily);
  return { ...preset, params: modeOf(daily).paramsOfDay?.(day, beforeUpgrade) ?? preset.params };
}

/**
 * Decides whether a new game, `id`, is its player's first try or practice, and gives the fields that say so. If their
 * first try is unfinished it gives that game's id instead, since a second game would let them try its moves out.
 * It does the same for practice that they have not touched, so that asking twice leaves no spare game in the archive.
 * The transaction checks the player's record, so two requests at once cannot both get a first try.
 */
export async function admitTry(
  tx: Transaction,
  { player: playerId, now }: Asker,
  id: string,
  daily: DailySetup,
): Promise<Partial<GameRecord> | { unfinished: string }> {
  const puzzle = { mode: modeId(daily), day: daily.day };
  const player = await updatePlayer(tx, playerId, () => ({}));
  const { game: first, latest = first } = firstTryAt(player, puzzle) ?? {};
  const game = first && await tx.peek(GAMES, [first]);
  if (game && isUnfinishedFirstTry(game)) return { unfinished: first };
  const last = latest && await tx.peek(GAMES, [latest]);
  if (last && last.revision === 0 && !last.finished) return { unfinished: latest };

  // Practice also uses up the first try. Otherwise a player could learn the deal, change their zone, and play it ranked.
  await updatePlayer(tx, playerId, (player) => ({ firstTries: withTry(player, puzzle, id) }));
  const isFirstTry = now < daily.dayEnds && !hasTried(player, puzzle);
  return isFirstTry ? { firstTry: true, leaderboard: leaderboardOf(daily) } : { practice: true };
}

/** Ends the player's latest first tries whose time ran out unwatched, so that their days count. */
export async function settleDailyTries(site: Site, player: string | null): Promise<void> {
  const tries = latestTries(firstTriesOf(await readPlayer(site.store, player)), MOST_DAYS_APART);
  const games = await site.store.getMany(GAMES, tries.map(({ game }) => [game]));
  await Promise.all(
    games.filter(({ value }) => !value.finished).map(({ key }) => settleGame(site, `${key[0]}`)),
  );
}
