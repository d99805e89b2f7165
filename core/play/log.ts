import { changedFields, type Fields } from "../store/difference.ts";
import {
  type GameRecord,
  indexesOf,
  LOG,
  pointerTo,
  type Step,
  UNFINISHED,
  unfinishedKeys,
} from "../store/games.ts";
import type { Reaction } from "./context.ts";
import { type Baseline, packStep } from "./steps.ts";

/** A click moves its game up the list of games to continue at most this often, which saves most clicks two writes. */
const RELIST_AFTER_MS = 60_000;

/**
 * Logs each change of the board, for undo, replays and reviews.
 *
 * A step is stored as its difference from the step before, but reading that step would slow every move. So the game's
 * own state stands in for it. Selections, hints and pauses change the state without a step, so the game lists the
 * fields that they changed, as `dirty`, and the next step stores those fields in full.
 */
export const writeLog: Reaction = (tx, { id, before, game, events }) => {
  let step = before?.step ?? -1;
  let baseline = before && baselineOf(before);

  function write(number: number, logged: Step): void {
    tx.set(LOG, [id, number], packStep(number, logged, number === step + 1 ? baseline : null));
    step = number;
    baseline = { state: logged.state, dirty: [] };
  }

  for (const event of events) {
    if (event.type === "created") write(0, { at: game.created, playedMs: 0, state: game.state });
    if (event.type === "moved") write(event.step, event.logged);
  }
  // After an undo or a redo the game is at another step, so the next one is stored whole.
  if (!baseline || game.step !== step) return { dirty: null };
  const changed = changedFields(baseline.state as Fields, game.state as Fields);
  const dirty = baseline.dirty.concat(changed.filter((name) => !baseline!.dirty.includes(name))).join(" ");
  return dirty === game.dirty ? undefined : { dirty };
};

function baselineOf({ state, dirty }: GameRecord): Baseline | null {
  return typeof dirty === "string" ? { state, dirty: dirty ? dirty.split(" ") : [] } : null;
}

function havePlayersChanged(before: GameRecord, { partners }: GameRecord): boolean {
  return partners?.some(({ left }, index) => left !== before.partners![index]?.left) ?? false;
}

export const keepIndexes: Reaction = (tx, { id, before, game }) => {
  if (!before) return indexesOf(id, game).forEach(([table, key]) => tx.set(table, key, pointerTo(id)));
  if (before.finished) return;
  const isListed = game.touched - game.listed < RELIST_AFTER_MS && !havePlayersChanged(before, game);
  if (!game.finished && isListed) return;
  for (const key of unfinishedKeys(id, before)) tx.delete(UNFINISHED, key);
  if (game.finished) return;
  for (const key of unfinishedKeys(id, { ...game, listed: game.touched })) {
    tx.set(UNFINISHED, key, pointerTo(id));
  }
  return { listed: game.touched };
};
