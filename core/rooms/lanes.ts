import { play } from "../play/click.ts";
import { NotFound, type Reaction, type Site } from "../play/context.ts";
import { addGame } from "../play/create.ts";
import { loadGame, saveGame } from "../play/records.ts";
import { readSteps } from "../play/steps.ts";
import { rulesOf } from "../puzzles.ts";
import { GAMES } from "../store/games.ts";
import { DamagedRecord } from "../store/table.ts";
import { LANES, type Round, type Track } from "./records.ts";
import { started, trackOf } from "./track.ts";

/** What passes between a room and its racers' games. Each step is safe to repeat, on any instance. */

/** A racer's move reports itself in its own commit. Selecting a piece reports nothing. */
export const reportProgress: Reaction = async (tx, { before, game, events }) => {
  const { race, puzzle, replay } = game;
  if (!race || events.length === 0 && before?.race?.endsAt === race.endsAt) return;
  const rules = rulesOf(game), key = [race.room, race.round, race.seat];
  const { status, progress } = rules.standing(game.state);
  const state = status === "ready" ? started(rules, game.state, race.startsAt) : game.state;
  // The game's own check covers its lane, which nothing else writes.
  const last = before && rules.standing(before.state).progress === progress
    ? await tx.peek(LANES, key)
    : null;
  const track = trackOf(puzzle, rules, state, Math.max(game.touched, race.startsAt), last);
  tx.set(LANES, key, { format: 2, ...track, replay, endsAt: race.endsAt });
};

/** Gives a person their board, unless they have it. */
export async function openLane(
  site: Site,
  { code, round, lane }: { code: string; round: Round; lane: number },
  state: unknown,
  endsAt: number,
): Promise<void> {
  const id = round.racers[lane].game!, { player } = round.racers[lane];
  if (player === null) return;
  const race = { room: code, round: round.number, seat: lane, startsAt: round.startsAt, endsAt };
  await site.store.transact(player, async (tx) => {
    if (await tx.get(GAMES, [id])) return;
    await addGame(site, tx, { id, player, opening: { ...round.setup, state, race }, now: site.clock() });
  });
}

/** Brings a game's end forward. A finished game learns it too, since its replay opens then. */
export async function endGameAt(site: Site, id: string, endsAt: number): Promise<void> {
  await unlessGone(site.store.transact(id, async (tx) => {
    const before = await loadGame(site, tx, id), race = before.race!;
    if (race.endsAt <= endsAt) return;
    await saveGame(site, tx, { id, before, game: { ...before, race: { ...race, endsAt } }, events: [] });
  }));
}

/** Lets a game whose time is up come to its end. After this no click can change its lane. */
export async function closeGame(site: Site, id: string): Promise<void> {
  await unlessGone(play(site, id));
}

/** Ends the race of someone who has gone. If their game has gone too, their lane ends where it stands. */
export async function resignLane(
  site: Site,
  { code, round, lane }: { code: string; round: Round; lane: number },
  track: Track,
): Promise<void> {
  if (await unlessGone(play(site, round.racers[lane].game!, [{ type: "resign" }]))) return;
  const now = site.clock();
  await site.store.transact(code, (tx) => {
    tx.set(LANES, [code, round.number, lane], { format: 2, ...track, finishedAt: now, endsAt: now });
  });
}

/** A racer's track at the round's end, from their log. A process may die before it has told their game of that end. */
export async function trackAtEnd(
  site: Site,
  { setup, racers }: Round,
  lane: number,
  start: Track,
  endsAt: number,
): Promise<Track> {
  const id = racers[lane].game!, rules = rulesOf(setup);
  let track = start;
  for await (const { at, state } of readSteps(site, id, setup.puzzle, 1)) {
    if (at < endsAt) track = trackOf(setup.puzzle, rules, state, at, track);
  }
  return { ...track, finishedAt: endsAt };
}

/** A game that its player has erased, or that is damaged, must not hold up the others. */
export async function unlessGone<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof NotFound || error instanceof DamagedRecord) return null;
    throw error;
  }
}
