import { dayIn } from "../base/zones.ts";
import { onEvent, type Reaction, type Site } from "../play/context.ts";
import { firstTriesOf, hasTried } from "../play/first_tries.ts";
import { DAILY_MODES, modeId, type Setup } from "../puzzles.ts";
import { ifWritable } from "../store/database.ts";
import { readPlayer, updatePlayer } from "../store/players.ts";
import { demoteLaterTries } from "./later_tries.ts";
import { type OwnGame, ownGames } from "./own_games.ts";
import { daysAfter, hasDay, streakOn } from "./streak.ts";

/** What the daily puzzles mean to their player: days for the streak, and the daily page. */

export interface Dailies {
  readonly day: number;
  readonly streak: number;
  /** Whether today counts for the streak yet. */
  readonly counted: boolean;
  readonly puzzles: readonly TodaysPuzzle[];
  /** Yesterday's unfinished first tries, as long as finishing one would make yesterday count. */
  readonly leftOver: readonly OwnGame[];
}

export interface TodaysPuzzle extends Pick<Setup, "puzzle" | "mode"> {
  readonly firstTry?: OwnGame;
  /** It can be true with no `firstTry`, if the player practised this puzzle before a change of zone. */
  readonly tried: boolean;
}

export const creditDay: Reaction = onEvent("ended", async (tx, { game }) => {
  if (game.day) await updatePlayer(tx, game.player, ({ days }) => ({ days: daysAfter(days, game) }));
});

/** `zone` is the visitor's, who may have no player yet. */
export async function dailiesOf(site: Site, id: string | null, zone: string): Promise<Dailies> {
  await ifWritable(demoteLaterTries(site, id));
  const day = dayIn(zone, site.clock());
  const noted = firstTriesOf(await readPlayer(site.store, id)).filter((first) => first.day >= day - 1);
  const tries = (await ownGames(site, noted.map(({ game }) => game))).filter(({ scene }) => scene.firstTry);
  // Read again, since a game that has timed out may just have added its day.
  const player = await readPlayer(site.store, id);
  return {
    day,
    streak: streakOn(player, day),
    counted: hasDay(player.days, day),
    puzzles: DAILY_MODES.map((setup) => ({
      ...setup,
      firstTry: tries.find(({ scene }) => scene.day === day && modeId(scene) === modeId(setup)),
      tried: hasTried(player, { mode: modeId(setup), day }),
    })),
    leftOver: hasDay(player.days, day - 1)
      ? []
      : tries.filter(({ scene }) => scene.day === day - 1 && !scene.finished),
  };
}
