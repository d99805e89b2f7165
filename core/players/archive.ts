import { dayIn } from "../base/zones.ts";
import { listedEntries } from "../leaderboards/ranking.ts";
import type { Site } from "../play/context.ts";
import { dailySetupOf } from "../play/daily.ts";
import { firstTryAt } from "../play/first_tries.ts";
import { type PublicSetup, publicSetupOf } from "../play/scene.ts";
import { daysBeforeUpgrade } from "../play/seeds.ts";
import { modeId, modeOf, type Setup } from "../puzzles.ts";
import { ifWritable } from "../store/database.ts";
import { readPlayer } from "../store/players.ts";
import { demoteLaterTries } from "./later_tries.ts";
import { type OwnGame, ownGames } from "./own_games.ts";

/** The archive lists one daily puzzle's past dates, with what the player did on each. */

/** Fewer than `DAYS_KEPT`, so that the oldest still has its seed in every time zone. */
export const ARCHIVE_DAYS = 30;

type DailyMode = Pick<Setup, "puzzle" | "mode">;

export interface Archive extends DailyMode {
  /** From the player's yesterday backwards. */
  readonly days: readonly ArchivedDay[];
}

export interface ArchivedDay {
  readonly day: number;
  readonly setup: PublicSetup;
  /** The player's first game of it, and their latest if that is another. */
  readonly games: readonly OwnGame[];
  /** The score of their leaderboard entry. It is all that is known of a first try under an earlier release. */
  readonly rankedScore?: number;
}

/** `zone` is the visitor's, who may have no player yet. */
export async function archiveOf(
  site: Site,
  id: string | null,
  zone: string,
  daily: DailyMode,
): Promise<Archive> {
  await ifWritable(demoteLaterTries(site, id));
  const today = dayIn(zone, site.clock()), player = await readPlayer(site.store, id);
  const days = Array.from({ length: ARCHIVE_DAYS }, (_, index) => today - 1 - index);
  const tries = days.map((day) => firstTryAt(player, { mode: modeId(daily), day }));
  const [ranking] = modeOf(daily).rankings;
  const [games, entries, beforeUpgrade] = await Promise.all([
    ownGames(site, tries.flatMap((first) => [first?.game, first?.latest]).filter((id) => id !== undefined)),
    ranking && player.id
      ? listedEntries(site.store, player.id, days.map((day) => [ranking.leaderboard, day]))
      : [],
    daysBeforeUpgrade(site, days),
  ]);
  return {
    ...daily,
    days: days.map((day, index) => ({
      day,
      setup: publicSetupOf(dailySetupOf(daily, day, beforeUpgrade.includes(day))),
      games: games.filter(({ scene }) => scene.day === day),
      rankedScore: entries[index]?.score,
    })),
  };
}
