import { allowOnly, type Fields, readDay, readNumber, readSwitch, requireChoice } from "../base/fields.ts";
import { newPublicId, newSecret } from "../base/ids.ts";
import { Random } from "../base/random.ts";
import { UTC } from "../base/zones.ts";
import { leaderboardOf, PUZZLE_NAMES, readMode, rulesOf, type Setup } from "../puzzles.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Site } from "./context.ts";
import { admitTry, type Asker, chooseDaily, type DailySetup, settleDailyTries } from "./daily.ts";
import { readParams } from "./params.ts";
import { saveGame } from "./records.ts";
import { MOVES, openingOfReplay } from "./replay.ts";
import { NO_SCREENS } from "./screens.ts";

/** A new game's setup and opening state, before it has an id and a player. */
export interface Opening extends Setup, Partial<Pick<GameRecord, Origin>> {
  readonly state: unknown;
}
type Origin =
  | "leaderboard"
  | "day"
  | "dayEnds"
  | "sourceDay"
  | "toBeat"
  | "practice"
  | "source"
  | "match"
  | "partners"
  | "schedule"
  | "seal"
  | "unseen"
  | "challenge"
  | "timeline";

/**
 * Makes the game that the fields ask for, and gives its id. Throws a `Refusal` for a bad field. `zone` decides which
 * daily puzzle is today's. If the player's first try at that is unfinished, its id is given and no game is made.
 */
export async function createGame(site: Site, player: string, fields: Fields, zone = UTC): Promise<string> {
  const now = site.clock(), asker = { player, zone, now };
  const dealt = await readOpening(site, asker, fields);
  if (isDaily(dealt)) await settleDailyTries(site, player);

  const id = newSecret();
  return site.store.transact(player, async (tx) => {
    if (tx.attempt > 0 && await tx.peek(GAMES, [id])) return id;
    const admitted = isDaily(dealt) ? await admitTry(tx, asker, id, dealt) : {};
    if ("unfinished" in admitted) return admitted.unfinished;
    tx.assume(GAMES, [id], { value: null, version: null });
    await addGame(site, tx, { id, player, opening: { ...dealt, ...admitted }, now });
    return id;
  });
}

function isDaily(opening: Opening): opening is Opening & DailySetup {
  return Boolean(opening.day);
}

/** Adds a new game to a transaction. Its reactions read the player's record, which costs a version check. */
export function addGame(
  site: Site,
  tx: Transaction,
  { id, player, opening, now }: { id: string; player: string; opening: Opening; now: number },
): Promise<GameRecord> {
  const game: GameRecord = {
    format: 3,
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

async function readOpening(site: Site, asker: Asker, fields: Fields): Promise<Opening> {
  const replay = fields.get("replay");
  if (replay !== undefined) {
    allowOnly(fields, ["replay", "move"]);
    return openingOfReplay(site, replay, readNumber(fields, "move", MOVES) ?? 0, asker.player);
  }

  const puzzle = requireChoice(fields, "game", PUZZLE_NAMES);
  const mode = readMode(puzzle, fields);
  allowOnly(fields, ["game", "mode", ...mode.fields, ...mode.dailyOf ? ["resume", "day"] : []]);
  const setup = { puzzle, mode: mode.name, params: readParams(mode, fields) };
  if (mode.dailyOf) {
    // Programs may still send `resume=on`. It asks for what now always happens.
    readSwitch(fields, "resume");
    const { daily, seed } = await chooseDaily(site, asker, setup, readDay(fields, "day"));
    return { ...daily, state: await deal(site, daily, seed) };
  }
  // Normalise here too, because `readSeed` keeps a seed as typed if normalising would make it too long.
  const seed = `${setup.params.seed ?? newSecret()}`.normalize("NFKC").trim();
  return { ...setup, leaderboard: leaderboardOf(setup), state: await deal(site, setup, seed) };
}
