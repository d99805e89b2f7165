import { digestOf } from "../base/ids.ts";
import { secretUntil } from "../play/days.ts";
import { idsOf } from "../players/identity.ts";
import type { Site } from "../play/context.ts";
import { closureOf, gameOfReplay, soloSetupOf, soloStateOf } from "../play/replay.ts";
import { isSealed } from "../play/seals.ts";
import type { Scene } from "../play/scene.ts";
import { readStep } from "../play/steps.ts";
import { rulesOf } from "../puzzles.ts";
import { timelineOf } from "./timeline.ts";
import {
  CHALLENGE_LIFETIME_MS,
  CHALLENGES,
  CHALLENGES_DUE,
  DEALS,
  ENTRANTS,
  MARK,
  ROSTER,
} from "./records.ts";
import { resultOf } from "./results.ts";

/** Why a game cannot be made a challenge. */
export type Obstacle = "notYours" | "unfinished" | "daily" | "run" | "sealed";

type Candidate = Pick<Scene, "finished" | "day" | "secretDeal" | "controls">;

export function obstacleOf({ finished, day, secretDeal, controls }: Candidate): Obstacle | null {
  if (day > 0 || secretDeal) return "daily";
  if (controls.includes("next")) return "run";
  return finished ? null : "unfinished";
}

/** Makes the game behind a replay a challenge, unless it is one already. */
export async function createChallenge(
  site: Site,
  player: string | null,
  replay: string,
  language: string,
): Promise<{ id: string } | { obstacle: Obstacle }> {
  const played = await gameOfReplay(site, replay), { game } = played, rules = rulesOf(game);
  if (!(await idsOf(site, player)).includes(game.player)) return { obstacle: "notYours" };
  // A race cannot be a challenge until its whole round has ended.
  const finished = game.finished && !closureOf(site, game);
  const secretDeal = site.clock() < secretUntil(game);
  const obstacle = obstacleOf({ finished, day: game.day, secretDeal, controls: rules.controls });
  if (obstacle) return { obstacle };
  if (await isSealed(site, game)) return { obstacle: "sealed" };

  const id = challengeIdOf(played.id), now = site.clock();
  if (await site.store.get(CHALLENGES, [id])) return { id };
  const opening = await readStep(site, played.id, game.puzzle, 0), timeline = await timelineOf(site, played);
  const state = rules.reopen(soloStateOf(game, opening.state), opening.at);
  const { rows, cols } = rules.view(state, now).board;
  const target = resultOf({ ...game, state: soloStateOf(game, game.state) }, 0);
  // Others may know a deal that came from a replay or from another challenge.
  const practice = Boolean(game.source || game.challenge);

  await site.store.transact(id, async (tx) => {
    if (await tx.get(CHALLENGES, [id])) return;
    tx.set(CHALLENGES, [id], {
      format: 2,
      ...soloSetupOf(game),
      rows,
      cols,
      lastTry: now,
      language,
      ...game.match && { room: game.match.room, match: game.match.id },
      ...Boolean(game.source?.move) && { midway: true },
      target,
      results: [],
    });
    tx.set(DEALS, [id], { format: 3, state, practice, ...timeline && { timeline } });
    tx.set(ENTRANTS, [game.player, id], { format: 2, first: played.id, latest: played.id, seen: 0 });
    tx.set(ROSTER, [id, game.player], MARK);
    tx.set(CHALLENGES_DUE, [now + CHALLENGE_LIFETIME_MS, id], MARK);
  });
  return { id };
}

/**
 * A challenge's public id is a hash of its game's secret id. So a game has one challenge, and the id reveals neither
 * the game nor its replay.
 */
export function challengeIdOf(game: string): string {
  return digestOf(`challenge ${game}`).slice(0, 12);
}
