import { isSecret } from "../base/ids.ts";
import type { Action } from "../base/puzzle.ts";
import { rulesOf, variantOf } from "../puzzles.ts";
import { DiskFull } from "../store/database.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { readPlayer } from "../store/players.ts";
import { hasKey } from "../store/receipts.ts";
import { isRepeat, receiptsAfter } from "../store/repeats.ts";
import { DamagedRecord } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { NotFound, type Sender, type Site } from "./context.ts";
import { unlessGone } from "./gone.ts";
import { loadGame, reviveGame, saveGame } from "./records.ts";
import { lastMoveOf, type Screen } from "./screens.ts";
import { readStep } from "./steps.ts";
import { type Command, transition, wantedStep } from "./transition.ts";

export interface Played {
  readonly id: string;
  readonly before: GameRecord;
  readonly game: GameRecord;
  /** The game's time, which is the clock's unless another instance was ahead. */
  readonly now: number;
  readonly missed?: string;
}

export interface PlayOptions extends Pick<Command, "screen" | "automatic"> {
  /** A post with a key that the game has seen acts no more. */
  readonly key?: string;
  readonly sender?: Sender;
}

/** What a search found, and the board that it was about. */
interface Finding {
  readonly found: unknown;
  readonly lastMove: number;
}

/** These are tried on the game that this process remembers, which saves reading it. */
const FREQUENT_ACTIONS: readonly Action["type"][] = ["cell", "undo", "redo"];

/** Applies cell clicks in order, or one control, and commits what they did exactly once. */
export async function play(
  site: Site,
  id: string,
  actions: readonly Action[] = [],
  options: PlayOptions = {},
): Promise<Played> {
  const { store, recentGames } = site;
  const arrived = site.clock();
  const { key } = options;
  const finding = actions[0]?.type === "hint" ? await search(site, id, options) : null;

  async function advance(tx: Transaction, before: GameRecord, remembered = false): Promise<Played> {
    const now = Math.max(arrived, before.touched);
    const repeated = isRepeat(tx, before, key);
    const asked = key ? actions : withResentMarked(actions, before, options.screen);
    const command = { ...options, actions: repeated ? [] : withFinding(asked, finding, before) };
    const step = wantedStep(before, command);
    let logged: unknown;
    try {
      if (step !== null) logged = (await readStep(site, id, before.puzzle, step)).state;
    } catch (error) {
      // A remembered game may be out of date, and ask for a step that another instance's undo and move have cut off.
      if (remembered && error instanceof DamagedRecord) return { id, before, game: before, now };
      throw error;
    }
    const { game, events, ...told } = transition(before, { ...command, logged }, now);
    // The first reply to a repeated post may never have arrived.
    const missed = repeated ? before.missed : told.missed;

    // A key is kept even if nothing happened, or its post could act when it comes again.
    const newKey = repeated || before.finished ? undefined : key;
    if (game === before && newKey === undefined) return { id, before, game, now, missed };
    const signed = {
      ...game,
      ...receiptsAfter(tx, before, newKey),
      ...missed !== game.missed && { missed },
    };
    const change = { id, before, game: signed, events, sender: options.sender };
    return { id, before, game: await saveGame(site, tx, change), now, missed };
  }

  return store.transact(id, async (tx) => {
    const recent = tx.attempt === 0 && FREQUENT_ACTIONS.includes(actions[0]?.type) && recentGames.get(id);
    if (recent) {
      const played = await advance(tx, recent.value, true);
      // Only a commit proves that the remembered game was the current one.
      if (played.game !== recent.value) {
        tx.assume(GAMES, [id], recent);
        return played;
      }
    }
    return advance(tx, await loadGame(site, tx, id));
  });
}

/** Ends a game whose time ran out unwatched, so that its result counts. One that is gone or damaged is passed over. */
export async function settleGame(site: Site, id: string): Promise<void> {
  await unlessGone(play(site, id));
}

/** A game for a page that has just opened: its deadline judged, and its player's best score up to date. */
export async function openGame(site: Site, id: string): Promise<Played> {
  try {
    return await refreshGame(site, id);
  } catch (error) {
    if (!(error instanceof DiskFull)) throw error;
    // Show the game without saving it. A later visit or the sweep judges the same deadline again.
    const before = await site.store.transact(id, (tx) => loadGame(site, tx, id));
    const now = Math.max(site.clock(), before.touched);
    return { id, before, game: transition(before, { actions: [] }, now).game, now };
  }
}

async function refreshGame(site: Site, id: string): Promise<Played> {
  const played = await play(site, id);
  if (played.game.finished) return played;
  const best = (await readPlayer(site.store, played.game.player)).bests[variantOf(played.game)] ?? 0;
  if (best === played.game.best) return played;
  const game = await amendGame(site, id, () => ({ best }));
  return { ...played, game };
}

/** Changes fields of an unfinished game that are no part of its play. It must be safe to repeat. */
export function amendGame(
  site: Site,
  id: string,
  amend: (game: GameRecord) => Partial<GameRecord>,
): Promise<GameRecord> {
  return site.store.transact(id, async (tx) => {
    const before = await loadGame(site, tx, id);
    return before.finished
      ? before
      : saveGame(site, tx, { id, before, game: { ...before, ...amend(before) }, events: [] });
  });
}

/** Runs in the worker, before the transaction, so that neither a retry nor another player waits for it. */
async function search(site: Site, id: string, { key }: PlayOptions): Promise<Finding | null> {
  const stored = isSecret(id) && await site.store.get(GAMES, [id]);
  if (!stored) throw new NotFound();
  const before = await reviveGame(site, id, stored);
  if (hasKey(before.keys, key)) return null;

  const { game } = transition(before, { actions: [] }, Math.max(site.clock(), before.touched));
  const rules = rulesOf(game), job = rules.controls.includes("hint") && rules.jobFor(game.state, "hint");
  return job
    ? {
      found: await site.analyst.ask(id, { ...job, puzzle: game.puzzle }),
      lastMove: lastMoveOf(game.screens),
    }
    : null;
}

/** A plain form that is sent twice has no key. Its second copy comes from the page just before the latest move. */
function withResentMarked(actions: readonly Action[], game: GameRecord, screen?: Screen): readonly Action[] {
  const [click] = actions, { revision } = game;
  const justMoved = lastMoveOf(game.screens) === revision && screen?.revision === revision - 1;
  return justMoved && actions.length === 1 && click.type === "cell"
    ? [{ ...click, maybeResent: true }]
    : actions;
}

/** A finding holds only for the board that was searched. */
function withFinding(
  actions: readonly Action[],
  finding: Finding | null,
  game: GameRecord,
): readonly Action[] {
  if (!finding || finding.lastMove !== lastMoveOf(game.screens)) return actions;
  return [{ type: "hint", found: finding.found }];
}
