import type { Range } from "../base/fields.ts";
import { isPublicId } from "../base/ids.ts";
import { fieldsOf } from "../base/mode.ts";
import { hasEnded } from "../base/puzzle.ts";
import { Refusal } from "../base/refusal.ts";
import { modeId, modeOf, rulesOf, type Setup } from "../puzzles.ts";
import { type GameRecord, GAMES, REPLAYS } from "../store/games.ts";
import { publicName, readPlayer } from "../store/players.ts";
import { play, type Played } from "./click.ts";
import { NotFound, type Site } from "./context.ts";
import { isUnfinishedFirstTry, secretUntil } from "./days.ts";
import { firstTryAt } from "./first_tries.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { isSealed } from "./seals.ts";
import { readStep } from "./steps.ts";

export const MOVES: Range = { min: 0, max: 1e9 };

/** A replay opens when its game has ended, and its day has closed or its round ended: `notBefore` is that moment. */
export interface ClosedReplay {
  readonly open: false;
  readonly waitsFor: "game" | "day" | "round" | "seal";
  readonly finished: boolean;
  readonly notBefore: number | null;
}

export interface OpenReplay {
  readonly open: true;
  readonly scene: Scene;
  readonly moves: number;
  readonly finalScore: number;
  /** The final score as the solo mode counts it, for a player who tries this deal. */
  readonly toBeat: number;
  /** The game's last click. */
  readonly at: number;
  /** If only its own player can see it so far, when it opens to others. */
  readonly privateUntil: number | null;
  /** Only its own player can see it so far, and nobody can play its deal again. */
  readonly sealed: boolean;
  /** The player's name if the game is on a leaderboard, and otherwise empty. Names are public only there. */
  readonly name: string;
}

/** The game after `move` changes of the board, or after its last if it had fewer. */
export async function watchReplay(
  site: Site,
  replay: string,
  move: number,
  viewer: string | null,
): Promise<OpenReplay | ClosedReplay> {
  const { id, game } = await gameOfReplay(site, replay);
  return await closureFor(site, game, viewer) ?? replayAt(site, id, game, move);
}

/** As `watchReplay`, for the site's owner, who need not wait for a day to close or a round to end. */
export async function inspectReplay(site: Site, replay: string, move: number): Promise<OpenReplay> {
  const { id, game } = await gameOfReplay(site, replay);
  return replayAt(site, id, game, move);
}

async function replayAt(site: Site, id: string, game: GameRecord, move: number): Promise<OpenReplay> {
  const rules = rulesOf(game), moves = movesOf(game);
  const step = Math.min(move, moves);
  const last = step === moves && game.finished;
  let { state, at } = last
    ? { state: game.state, at: game.touched }
    : await readStep(site, id, game.puzzle, step);
  if (rules.standing(state).status === "ready") state = rules.act(state, { type: "start" }, at).state;
  const scene = sceneOf({ ...game, state, step, revision: step, match: undefined, schedule: undefined }, at);
  return {
    open: true,
    scene: { ...scene, canUndo: false, canRedo: false },
    moves,
    at: game.touched,
    sealed: await isSealed(site, game),
    privateUntil: closureOf(site, game)?.notBefore ?? null,
    name: game.entered ? publicName(await readPlayer(site.store, game.player)) : "",
    finalScore: rules.standing(game.state).score,
    toBeat: scoreToBeat(game),
  };
}

interface ReplayOpening extends Setup, Pick<GameRecord, "state" | "toBeat" | "source" | "sourceDay"> {}

/** A practice game from a point of an open replay, with the score that was made from there. */
export async function openingOfReplay(
  site: Site,
  replay: string,
  move: number,
  player: string,
): Promise<ReplayOpening> {
  const { id, game } = await gameOfReplay(site, replay);
  // Refuse an unfinished run too: its random state would reveal the levels that it has yet to play.
  if (await closureFor(site, game, player) || !game.finished || await isSealed(site, game)) {
    throw new Refusal("replay", { cause: "closed" });
  }

  const rules = rulesOf(game), asked = Math.min(move, movesOf(game));
  const logged = await readStep(site, id, game.puzzle, asked);
  if (hasEnded(rules.standing(logged.state).status)) throw new Refusal("move", { cause: "ended" });
  const step = Math.max(0, asked - (rules.stepsSinceLoss?.(logged.state) ?? 0));
  const { state, at, playedMs } = step === asked ? logged : await readStep(site, id, game.puzzle, step);
  return {
    ...soloSetupOf(game),
    state: rules.reopen(soloStateOf(game, state, playedMs), at),
    toBeat: scoreToBeat(game),
    source: { replay, move: step },
    // The new game inherits the daily puzzle's secrecy. Otherwise its replay, or a challenge made from it, would reveal
    // the deal.
    ...closureOf(site, game) && { sourceDay: game.sourceDay ?? game.day },
  };
}

/** The setup in which anyone can play a game's deal again: a daily puzzle or a race as an ordinary game. */
export function soloSetupOf({ puzzle, mode, params }: Setup): Setup {
  const { dailyOf, solo } = modeOf({ puzzle, mode });
  const { name, parse } = modeOf({ puzzle, mode: dailyOf ?? solo?.mode ?? mode });
  return { puzzle, mode: name, params: parse(new Map(Object.entries(fieldsOf(params)))) };
}

/** One of a game's states, as a state of that setup. */
export function soloStateOf(setup: Setup, state: unknown, playedMs = 0): unknown {
  return modeOf(setup).solo?.stateOf(state, setup.params, playedMs) ?? state;
}

function scoreToBeat(game: GameRecord): number {
  return rulesOf(game).standing(soloStateOf(game, game.state)).score;
}

/**
 * The game behind a public replay id, even if the replay is closed. The result holds the game's secret id, so never
 * show it.
 */
export async function gameOfReplay(site: Site, replay: string): Promise<Played> {
  const { store, recentReplays } = site;
  if (!isPublicId(replay)) throw new NotFound();
  const id = recentReplays.get(replay) ?? (await store.getMany(REPLAYS, [[replay]]))[0]?.value.game;
  if (!id) throw new NotFound();
  recentReplays.set(replay, id);
  return play(site, id);
}

/** Null if the replay is open to everyone. */
export function closureOf({ clock }: Site, game: GameRecord): ClosedReplay | null {
  const { schedule, finished } = game;
  const ends = schedule?.endsAt ?? secretUntil(game);
  if (clock() < ends) return { open: false, waitsFor: schedule ? "round" : "day", finished, notBefore: ends };
  return movesOf(game) > 0 || finished ? null : { open: false, waitsFor: "game", finished, notBefore: null };
}

/**
 * As `closureOf`, for one viewer. A daily puzzle opens to its own player as soon as their first try at it is over, and
 * a sealed game opens only to its own player.
 */
export async function closureFor(
  site: Site,
  game: GameRecord,
  viewer: string | null,
): Promise<ClosedReplay | null> {
  const closed = closureOf(site, game);
  if (!closed && await isSealed(site, game)) {
    const isOwn = viewer !== null && viewer === (await readPlayer(site.store, game.player)).id;
    return isOwn ? null : { open: false, waitsFor: "seal", finished: game.finished, notBefore: null };
  }
  if (closed?.waitsFor !== "day" || !game.finished || !viewer) return closed;
  const player = await readPlayer(site.store, game.player);
  if (player.id !== viewer) return closed;
  // After a merge, this can be a second game while the first try goes on.
  const first = firstTryAt(player, { mode: modeId(game), day: game.day });
  const [tried] = first ? await site.store.getMany(GAMES, [[first.game]]) : [];
  return tried && isUnfinishedFirstTry(tried.value) ? closed : null;
}

/** How many steps a replay has. Of a run under way, it has the levels that are cleared. */
export function movesOf({ finished, step, cleared = 0 }: GameRecord): number {
  return finished ? step : cleared;
}
