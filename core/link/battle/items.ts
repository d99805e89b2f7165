import {
  type AttackItem,
  type Delivery,
  FREEZE_MS,
  isAttack,
  type Item,
  ITEMS,
  type Rival,
  targetAmong,
} from "../../base/combat.ts";
import { type Effect, moved, type Press, still, withClockStopped } from "../../base/puzzle.ts";
import { Random } from "../../base/random.ts";
import type { LinkState } from "../state.ts";
import { isCleared } from "../stones.ts";
import { type Changed, withBlock, withBomb, withScramble } from "./board.ts";
import { type Battle, IMMUNE_MS, type Incident, MOST_HELD, PAIRS_PER_ITEM } from "./state.ts";

/** Earning, using and suffering items. Each use and each delivery is a step of the log, so replays show it. */

export function withBattle(state: LinkState, changes: Partial<Battle>): LinkState {
  return { ...state, battle: { ...state.battle!, ...changes } };
}

/** The nth item that a racer earns, from 0. Each run of five has every kind once. */
export function nthItem(order: number, n: number): Item {
  const run = Math.floor(n / ITEMS.length);
  return Random.fromSeed(`${order} ${run}`).shuffled(ITEMS)[n % ITEMS.length];
}

/** Counts a pair that was removed by hand towards the next item. */
export function withPairCredited(state: LinkState, isBehind: boolean, now: number): LinkState {
  const { order, credit: before, items } = state.battle!, credit = before + (isBehind ? 2 : 1);
  const earned = Math.floor(before / PAIRS_PER_ITEM);
  if (Math.floor(credit / PAIRS_PER_ITEM) === earned || state.status !== "playing") {
    return withBattle(state, { credit });
  }
  return withBattle(state, { credit, ...taken(items, nthItem(order, earned), "earned", now) });
}

/** Uses a held item. An attack is only noted as sent here: the match delivers it. */
export function useItem(
  state: LinkState,
  press: Press,
  rivals: readonly Rival[],
  now: number,
): Effect<LinkState> {
  const { items, sent, shielded, lastUse } = state.battle!, { edition } = press;
  const index = items.indexOf(press.item as Item), item = items[index];
  // A plain form has no `Idempotency-Key`, so a copy of it is known by its edition. It must not use a second item of the same kind.
  const isRepeat = lastUse !== null && lastUse.item === item && lastUse.edition === edition;
  if (state.status !== "playing" || index < 0 || isRepeat) return still(state);

  const target = targetAmong(rivals, press.target);
  if (isAttack(item) ? !target : item === "shield" && shielded) {
    const badAim = isAttack(item) && targetAmong(rivals) !== undefined;
    const incident = { ...incidentOf(item, "refused", now), ...badAim && { badAim } };
    return still(withBattle(state, { incident }));
  }
  const calm = { ...state, event: null, move: null, edition: state.edition + 1 };
  const { state: after, cells } = item === "bomb" ? withBomb(calm) : { state: calm, cells: [] };
  const used = withBattle(after, {
    items: items.toSpliced(index, 1),
    shielded: shielded || item === "shield",
    sent: isAttack(item) ? [...sent, { item, to: target!.seat }] : sent,
    lastUse: { item, edition: edition ?? state.edition },
    incident: incidentOf(item, "used", now, cells),
  });
  return moved(isCleared(used.board) ? { ...withClockStopped(used, now), status: "won" } : used);
}

/** An attack on a racer who cannot be hit changes nothing. The match sees that it is no hit, and returns it. */
export function receive(state: LinkState, delivery: Delivery, kinds: number, now: number): Effect<LinkState> {
  const { items, hits, shielded, immuneUntil, tilesAdded } = state.battle!, { item } = delivery;
  if (state.status !== "playing") return still(state);
  const calm = { ...state, event: null, move: null };
  if (delivery.type === "return") return moved(withBattle(calm, taken(items, item, "returned", now)));
  if (now < immuneUntil) return still(state);

  const { from, number } = delivery;
  const hit = { item, from, number, at: now, stopped: shielded };
  if (shielded) {
    const incident = incidentOf(item, "stopped", now);
    return moved(withBattle(calm, { hits: [...hits, hit], shielded: false, incident }));
  }

  const { state: after, cells } = attacked(calm, item, kinds);
  const wornOffAt = item === "freeze" ? now + FREEZE_MS : now;
  return moved(withBattle(after, {
    hits: [...hits, item === "block" && cells.length === 0 ? { ...hit, noRoom: true } : hit],
    ...item === "freeze" && { frozenUntil: wornOffAt },
    immuneUntil: wornOffAt + IMMUNE_MS,
    tilesAdded: tilesAdded + cells.length,
    incident: incidentOf(item, "suffered", now, cells),
  }));
}

/** The board after an attack. A freeze leaves it as it is. */
function attacked(state: LinkState, item: AttackItem, kinds: number): Changed {
  if (item === "block") return withBlock(state, kinds, state.board.cells.length + state.battle!.tilesAdded);
  return item === "scramble" ? withScramble(state) : { state, cells: [] };
}

/** Adds an item to those held. A fourth is lost. */
function taken(items: Item[], item: Item, outcome: Incident["outcome"], now: number): Partial<Battle> {
  return items.length < MOST_HELD
    ? { items: [...items, item], incident: incidentOf(item, outcome, now) }
    : { incident: incidentOf(item, "lost", now) };
}

function incidentOf(item: Item, outcome: Incident["outcome"], at: number, cells: number[] = []): Incident {
  return { item, outcome, at, cells };
}
