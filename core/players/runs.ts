import { findEvent, type Reaction, type Site } from "../play/context.ts";
import type { Scene } from "../play/scene.ts";
import { rulesOf } from "../puzzles.ts";
import { ifWritable } from "../store/database.ts";
import { GAMES, UNFINISHED, unfinishedKey } from "../store/games.ts";
import { readPlayer, type Runs, updatePlayer } from "../store/players.ts";
import { type OwnGame, ownGames } from "./own_games.ts";
import { eachUnfinished } from "./unfinished.ts";

/**
 * A run is a game that goes on from level to level. A player's record lists their latest few, so that the map of
 * levels can offer one without reading every unfinished game.
 */

const KEPT = { moved: 8, unmoved: 2 };

/** Puts a run first in its player's list at its creation, its first move and each level. Its end takes it off. */
export const noteRun: Reaction = async (tx, change) => {
  const { id, before, game } = change, moved = game.steps > 0;
  const matters = !before || before.steps === 0 && moved || findEvent(change, "ended");
  if (!matters || !isRun(rulesOf(game).controls, game.params.practice)) return;
  await updatePlayer(tx, game.player, ({ runs }) => {
    if (!runs) return {};
    const others = runs.filter((run) => run.game !== id);
    return { runs: game.finished ? others : latestRuns([{ game: id, moved }, ...others]) };
  });
};

/** The run that was played last. One with a move comes before any without. */
export async function runToContinue(site: Site, player: string | null): Promise<OwnGame | undefined> {
  const { store } = site, { id, runs } = await readPlayer(store, player);
  if (!id) return undefined;
  const stored = await store.getMany(GAMES, (runs ?? await findRuns(site, id)).map(({ game }) => [game]));
  // A discarded run is no longer among the unfinished games.
  const listed = await store.getMany(
    UNFINISHED,
    stored.map(({ key, value }) => unfinishedKey(String(key[0]), value)),
  );
  const games = await ownGames(site, listed.map(({ value }) => value.game));
  const open = games.filter(({ scene }) => !scene.finished);
  return open.sort((a, b) => Number(b.moved) - Number(a.moved) || b.touched - a.touched)[0];
}

/** Takes runs with the latest first, and keeps as many as a record holds. */
export function latestRuns(runs: Runs): Runs {
  return [
    ...runs.filter(({ moved }) => moved).slice(0, KEPT.moved),
    ...runs.filter(({ moved }) => !moved).slice(0, KEPT.unmoved),
  ];
}

/** An earlier release's record has no list. This makes it, once, from all the unfinished games. */
async function findRuns(site: Site, player: string): Promise<Runs> {
  const found: Runs = [];
  for await (const { id, moved, scene } of eachUnfinished(site, player)) {
    if (isRun(scene.controls, scene.options.practice)) found.push({ game: id, moved });
  }
  const runs = latestRuns(found);
  await ifWritable(
    site.store.transact(player, (tx) => updatePlayer(tx, player, (now) => ({ runs: now.runs ?? runs }))),
  );
  return runs;
}

/** Practice of one level is no run. */
function isRun(controls: Scene["controls"], practice: unknown): boolean {
  return controls.includes("next") && !practice;
}
