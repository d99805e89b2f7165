import { allowOnly, type Fields, readDay, readNumber, readSwitch, requireChoice } from "../base/fields.ts";
import { newPublicId, newSecret } from "../base/ids.ts";
import { Random } from "../base/random.ts";
import { Refusal } from "../base/refusal.ts";
import { dayOf } from "../base/time.ts";
import { leaderboardOf, modeId, PUZZLE_NAMES, readMode, rulesOf, type Setup } from "../puzzles.ts";
import { type GameRecord, GAMES, SEEDS } from "../store/games.ts";
import { readPlayer } from "../store/players.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import type { Transaction } from "../store/transaction.ts";
import { settleGame } from "./click.ts";
import type { Site } from "./context.ts";
import { readParams } from "./params.ts";
import { saveGame } from "./records.ts";
import { MOVES, openingOfReplay } from "./replay.ts";
import { NO_SCREENS } from "./screens.ts";

/** A dealt game that belongs to no one yet. */
export interface Opening extends Setup, Partial<Pick<GameRecord, Origin>> {
  readonly state: unknown;
}
type Origin = "leaderboard" | "day" | "toBeat" | "practice" | "source" | "race" | "challenge" | "pace";

/**
 * Makes the game that the fields ask for, and gives its id. Throws a `Refusal` for a bad field.
 * With `resume`, an unfinished first try at the daily puzzle is given instead, so that it is not spoilt.
 */
export async function createGame(site: Site, player: string, fields: Fields): Promise<string> {
  const now = site.clock();
  const opening = await readOpening(site, fields, now);
  const resume = readSwitch(fields, "resume") && !opening.practice;
  if (opening.day) await settleDailyTries(site, player);

  const id = newSecret();
  return site.store.transact(player, async (tx) => {
    if (tx.attempt > 0 && await tx.peek(GAMES, [id])) return id;
    const earlier = resume && await unfinishedFirstTry(site, player, opening);
    if (earlier) return earlier;
    tx.assume(GAMES, [id], { value: null, version: null });
    await addGame(site, tx, { id, player, opening, now });
    return id;
  });
}

/** Adds a new game to a transaction. Its reactions check the player's record. */
export function addGame(
  site: Site,
  tx: Transaction,
  { id, player, opening, now }: { id: string; player: string; opening: Opening; now: number },
): Promise<GameRecord> {
  const game: GameRecord = {
    format: 2,
    player,
    replay: newPublicId(),
    created: now,
    touched: now,
    listed: now,
    playedMs: 0,
    revision: 0,
    receipts: NO_RECEIPTS,
    keys: NO_RECEIPTS,
    screens: NO_SCREENS,
    notes: [],
    step: 0,
    steps: 0,
    finished: false,
    leaderboard: null,
    entered: false,
    day: 0,
    best: 0,
    toBeat: null,
    first: false,
    ...opening,
  };
  return saveGame(site, tx, { id, before: null, game, events: [{ type: "created" }] });
}

/** The opening state that a setup has from this seed, on every instance. */
export async function deal({ analyst }: Site, setup: Setup, seed: string): Promise<unknown> {
  const rules = rulesOf(setup), job = rules.openingJob?.(seed);
  const found = job && await analyst.askShared({ ...job, puzzle: setup.puzzle });
  return rules.open(Random.fromSeed(seed), found);
}

/** Ends the player's daily games whose time ran out unwatched, so that their days count. */
export async function settleDailyTries(site: Site, player: string | null): Promise<void> {
  const { daily } = await readPlayer(site.store, player);
  await Promise.all(Object.values(daily).map(({ game }) => settleGame(site, game)));
}

async function readOpening(site: Site, fields: Fields, now: number): Promise<Opening> {
  const replay = fields.get("replay");
  if (replay !== undefined) {
    allowOnly(fields, ["replay", "move"]);
    return openingOfReplay(site, replay, readNumber(fields, "move", MOVES) ?? 0);
  }

  const puzzle = requireChoice(fields, "game", PUZZLE_NAMES);
  const mode = readMode(puzzle, fields);
  allowOnly(fields, ["game", "mode", ...mode.fields, ...mode.dailyOf ? ["resume", "day"] : []]);
  const setup = { puzzle, mode: mode.name, params: readParams(mode, fields) };
  const leaderboard = leaderboardOf(setup);
  if (!mode.dailyOf) {
    // A seed that would outgrow its limit when made plain is stored as it was typed.
    const seed = `${setup.params.seed ?? newSecret()}`.normalize("NFKC").trim();
    return { ...setup, leaderboard, state: await deal(site, setup, seed) };
  }

  // A page from before midnight asks for the day that it shows, and that is only practice by now.
  const today = dayOf(now), day = readDay(fields, "day") ?? today;
  const seed = await dailySeed(site, day, day === today);
  // These prefixes are fixed, or an upgrade would change a puzzle in the middle of its day.
  const state = await deal(site, setup, (mode.name === "daily" ? puzzle : modeId(setup)) + seed);
  return { ...setup, day, state, ...day === today ? { leaderboard } : { practice: true } };
}

/** A day's secret seed. Whoever asks first on that day sets it, for every instance. */
function dailySeed({ store }: Site, day: number, isToday: boolean): Promise<string> {
  return store.transact(`seed ${day}`, async (tx) => {
    const stored = await tx.get(SEEDS, [day]);
    if (stored) return stored.seed;
    if (!isToday) throw new Refusal("day", { cause: "pastDay" });
    const seed = newSecret();
    tx.set(SEEDS, [day], { format: 1, seed });
    return seed;
  });
}

async function unfinishedFirstTry({ store }: Site, player: string, opening: Opening): Promise<string | null> {
  const first = (await readPlayer(store, player)).daily[modeId(opening)];
  const [game] = first?.day === opening.day ? await store.getMany(GAMES, [[first.game]]) : [];
  return game && !game.value.finished ? first.game : null;
}
