import type { Badges } from "../base/puzzle.ts";
import { dayOf } from "../base/time.ts";
import { play } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { reviveGame } from "../play/records.ts";
import { type Scene, sceneOf } from "../play/scene.ts";
import { transition } from "../play/transition.ts";
import { StoreUnavailable } from "../store/database.ts";
import { type Format1Game, type GameRecord, GAMES, UNFINISHED } from "../store/games.ts";
import { readPlayer } from "../store/players.ts";
import { DamagedRecord } from "../store/table.ts";
import { streakOn } from "./streak.ts";

const MOST_LISTED = 50;

/** One of the player's own games. */
export interface OwnGame {
  readonly id: string;
  readonly scene: Scene;
  readonly touched: number;
}

export interface Profile {
  readonly name: string;
  readonly badges: Badges;
  readonly streak: number;
}

export interface DailyTries {
  readonly day: number;
  readonly streak: number;
  /** The player's first tries at today's puzzles. */
  readonly tries: readonly OwnGame[];
}

export async function profileOf({ store, clock }: Site, player: string | null): Promise<Profile> {
  const { name, badges, days } = await readPlayer(store, player);
  return { name, badges, streak: streakOn(days, dayOf(clock())) };
}

/** The games to continue, the one played last first. */
export async function unfinishedGames(site: Site, player: string | null): Promise<OwnGame[]> {
  if (!player) return [];
  const listed = await site.store.list(UNFINISHED, { prefix: [player], reverse: true }, MOST_LISTED);
  const games = await ownGames(site, listed.map(({ value }) => value.game));
  return games.filter(({ scene }) => !scene.finished).sort((a, b) => b.touched - a.touched);
}

export async function dailyTries(site: Site, player: string | null): Promise<DailyTries> {
  const day = dayOf(site.clock());
  const { daily } = await readPlayer(site.store, player);
  const games = await ownGames(site, Object.values(daily).map(({ game }) => game));
  // Read after the games, since one that has timed out may just have added its day.
  const { streak } = await profileOf(site, player);
  return { day, streak, tries: games.filter(({ scene }) => scene.day === day) };
}

async function ownGames(site: Site, ids: readonly string[]): Promise<OwnGame[]> {
  const rows = await site.store.getMany(GAMES, ids.map((id) => [id]));
  const games = await Promise.all(rows.map(({ key, value }) => ownGame(site, String(key[0]), value)));
  return games.filter((game) => game !== null);
}

/** Null for a damaged game. One whose deadline has passed is ended here, as on its own page. */
async function ownGame(site: Site, id: string, stored: GameRecord | Format1Game): Promise<OwnGame | null> {
  try {
    const before = await reviveGame(site, id, stored);
    const now = Math.max(site.clock(), before.touched);
    const { game } = transition(before, { actions: [] }, now);
    // A list can be shown while the store takes no writes.
    if (game !== before) {
      await play(site, id).catch((error) => error instanceof StoreUnavailable || Promise.reject(error));
    }
    return { id, scene: sceneOf(game, now), touched: before.touched };
  } catch (error) {
    if (error instanceof DamagedRecord) return null;
    throw error;
  }
}
