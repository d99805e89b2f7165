import type { Action } from "../base/puzzle.ts";
import type { GameRecord } from "../store/games.ts";
import { isRepeat, receiptsAfter } from "../store/repeats.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import type { Sender, Site } from "./context.ts";
import { unlessGone } from "./gone.ts";
import { type FoundHint, searchHint, withHint } from "./hints.ts";
import { loadGame, saveGame, withCachedGame } from "./records.ts";
import { lastMoveOf, type Screen } from "./screens.ts";
import { readStep } from "./steps.ts";
import { type Command, transition, wantedStep } from "./transition.ts";

export interface Played {
  readonly id: string;
  readonly before: GameRecord;
  readonly game: GameRecord;
  /** When the post arrived, or the time of the game's last click if another instance's clock made that later. */
  readonly now: number;
  /** Why a click did not count as its player meant it. */
  readonly missed?: string;
  /** Set if this post ended the game or its level. It has the rows of that commit, which the result screen shows. */
  readonly reader?: Reader;
}

export interface PlayOptions extends Pick<Command, "screen" | "automatic"> {
  /** The post's `Idempotency-Key`. If the game has handled that key before, the post does nothing. */
  readonly key?: string;
  readonly sender?: Sender;
}

/** One post to a game. It is the same in every attempt of the transaction. */
interface Post extends PlayOptions {
  readonly id: string;
  readonly actions: readonly Action[];
  readonly arrived: number;
  readonly hint: FoundHint | null;
}

/** These actions are first tried on this process's cached copy of the game, which saves a read. */
const FREQUENT_ACTIONS: readonly Action["type"][] = ["cell", "undo", "redo", "use"];

/** Applies cell clicks in order, or one control, and commits what they did exactly once. */
export async function play(
  site: Site,
  id: string,
  actions: readonly Action[] = [],
  options: PlayOptions = {},
): Promise<Played> {
  const arrived = site.clock();
  const hint = actions[0]?.type === "hint" ? await searchHint(site, id, options.key) : null;
  const { screen, automatic, key, sender } = options;
  const post = { id, actions, arrived, hint, screen, automatic, key, sender };
  return site.store.transact(id, async (tx) => {
    const playOn = async (before: GameRecord): Promise<Played> =>
      apply(site, tx, post, before, await commandFor(site, tx, post, before));
    const isFrequent = FREQUENT_ACTIONS.includes(actions[0]?.type);
    return isFrequent ? withCachedGame(site, tx, id, playOn) : playOn(await loadGame(site, tx, id));
  });
}

/** Ends a game whose time ran out while no page was open, so that its result counts. Skips a missing or damaged one. */
export async function settleGame(site: Site, id: string): Promise<void> {
  await unlessGone(play(site, id));
}

/** Gathers all that the pure transition needs. A repeated post gets no actions. */
async function commandFor(site: Site, tx: Transaction, post: Post, game: GameRecord): Promise<Command> {
  const { id, key, screen, automatic, hint } = post;
  if (isRepeat(tx, game, key)) return { actions: [] };
  const actions = withHint(key ? post.actions : withResentMarked(post.actions, game, screen), hint, game);
  const step = wantedStep(game, { actions });
  const logged = step === null ? undefined : (await readStep(site, id, game.puzzle, step)).state;
  return { actions: await withBriefing(site, game, actions), screen, automatic, logged };
}

async function withBriefing(
  site: Site,
  game: GameRecord,
  actions: readonly Action[],
): Promise<readonly Action[]> {
  for (const brief of actions.length > 0 ? site.briefers : []) {
    const briefing = await brief(site, game, actions);
    if (briefing !== undefined) return actions.map((action) => ({ ...action, briefing }));
  }
  return actions;
}

/** Runs the transition, and adds the new game to the commit with the post's receipts. */
async function apply(
  site: Site,
  tx: Transaction,
  post: Post,
  before: GameRecord,
  command: Command,
): Promise<Played> {
  const { id, key, sender } = post, now = Math.max(post.arrived, before.touched);
  const repeated = isRepeat(tx, before, key), next = transition(before, command, now);
  // A repeated post is told the same reason again, since the first reply may never have arrived.
  const missed = repeated ? before.missed : next.missed;
  // Store the key even if nothing happened. Otherwise a repeat of the post could act on a later board.
  const newKey = repeated || before.finished ? undefined : key;
  if (next.game === before && newKey === undefined) return { id, before, game: before, now, missed };

  const { receipts, keys } = receiptsAfter(tx, before, newKey);
  const game = { ...next.game, receipts, keys, ...missed !== before.missed && { missed } };
  const saved = await saveGame(site, tx, { id, before, game, events: next.events, sender });
  const hasEnded = next.events.some(({ type }) => type === "ended");
  return { id, before, game: saved, now, missed, reader: hasEnded ? tx.readerOver(site.store) : undefined };
}

/**
 * Marks a click that may be a plain form's second copy, which has no key to give it away. Such a copy comes from the
 * revision just before the latest move.
 */
function withResentMarked(actions: readonly Action[], game: GameRecord, screen?: Screen): readonly Action[] {
  const [click] = actions, { revision } = game;
  const justMoved = lastMoveOf(game.screens) === revision && screen?.revision === revision - 1;
  return justMoved && actions.length === 1 && click.type === "cell"
    ? [{ ...click, maybeResent: true }]
    : actions;
}
