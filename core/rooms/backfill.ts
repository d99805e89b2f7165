import * as v from "valibot";
import { timelineFromLog } from "../match/timeline.ts";
import { LAST_CALL_MS, ranking, timeLimitOf, winnerOf } from "../match/match.ts";
import { MATCHES, type Progress } from "../match/records.ts";
import { play } from "../play/click.ts";
import type { BackfillStep, Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { recordPlace } from "../players/places.ts";
import { rulesOf } from "../puzzles.ts";
import { type GameRecord, GAMES, type Pointer, pointerTo, REPLAYS } from "../store/games.ts";
import type { Table } from "../store/table.ts";
import { currentRoom } from "./advance.ts";
import { USUAL_SEATS } from "./options.ts";
import { ROOMS } from "./records.ts";

/**
 * Format 2 counted a race as won if its board was cleared, and kept the result of a room's latest round only. These
 * steps give the races in players' histories their places.
 */

/** By match and participant: the games of a round whose result was not kept. Rows go as soon as they are placed. */
export const UNPLACED_GAMES: Table<Pointer> = { name: "unplaced-game", schema: REPLAYS.schema };

/** A room's latest round becomes a match, whose end gives the places. */
const upgradeRooms: BackfillStep = {
  name: "upgrade-rooms",
  table: ROOMS,
  async visit(site, rows) {
    for (const { key } of rows) await unlessGone(currentRoom(site, String(key[0])));
  },
};

const findUnplacedGames: BackfillStep = {
  name: "find-unplaced-games",
  table: GAMES,
  async visit({ store }, rows) {
    for (const { key: [id], value } of rows) {
      const { success, output: game } = v.safeParse(GAMES.schema, value);
      const match = success && game.format !== 1 && game.match;
      if (!match || (await store.getMany(MATCHES, [[match.id]])).length > 0) continue;
      await store.transact(
        match.id,
        (tx) => tx.set(UNPLACED_GAMES, [match.id, match.index], pointerTo(String(id))),
      );
    }
  },
};

const placeGames: BackfillStep = {
  name: "place-games",
  table: UNPLACED_GAMES,
  async visit(site, rows) {
    for (const match of new Set(rows.map(({ key }) => String(key[0])))) await placeRound(site, match);
  },
};

export const RACE_BACKFILL: readonly BackfillStep[] = [upgradeRooms, findUnplacedGames, placeGames];

/**
 * The people are ranked by their logs. The round's computers were never stored, so someone who raced only computers
 * gets no place, and has won only if they cleared the board.
 */
async function placeRound(site: Site, match: string): Promise<void> {
  const rows = await site.store.list(UNPLACED_GAMES, { prefix: [match] }, USUAL_SEATS);
  const racers = await Promise.all(rows.map(({ value }) => unlessGone(racerOf(site, value.game))));
  const known = racers.filter((racer) => racer !== null), progress = known.map(({ progress }) => progress);

  const computerWon = known.some(({ game }) => wasCutShort(game, progress)), order = ranking(progress);
  for (const [index, { game }] of known.entries()) {
    const won = index === winnerOf(progress) && !computerWon && (known.length > 1 || progress[index].cleared);
    const place = { place: order.indexOf(index) + 1, racers: known.length };
    await unlessGone(recordPlace(site, game, { won, ...known.length > 1 && !computerWon && place }));
  }
  await site.store.transact(match, (tx) => rows.forEach(({ key }) => tx.delete(UNPLACED_GAMES, key)));
}

async function racerOf(site: Site, id: string): Promise<{ game: GameRecord; progress: Progress }> {
  const { game } = await play(site, id);
  return {
    game,
    progress: (await timelineFromLog(site, id, game, game.schedule!.startsAt)).at(-1)!.progress,
  };
}

/** Whether the game ran out of time earlier than any person's clear explains, and so by a computer's. */
function wasCutShort(game: GameRecord, people: readonly Progress[]): boolean {
  const { startsAt, endsAt } = game.schedule!;
  const lastCalls = people.filter(({ cleared }) => cleared).map(({ reachedAt }) => reachedAt + LAST_CALL_MS);
  const timedOut = game.touched === endsAt && game.notes.at(-1)?.[1] !== "resign" && !isCleared(game);
  return timedOut && endsAt < Math.min(timeLimitOf({ startsAt, setup: game }), ...lastCalls);
}

function isCleared(game: GameRecord): boolean {
  return rulesOf(game).standing(game.state).status === "won";
}
