import * as v from "valibot";
import type { Action } from "../../base/puzzle.ts";
import { EMPTY_HAND, type Hand, handAfter, handOf, HandSchema, withHand } from "../../link/hands.ts";
import type { PartnerState } from "../../link/modes/together.ts";
import type { LinkState } from "../../link/state.ts";
import { type Transition, transition } from "../../play/transition.ts";
import type { GameRecord, Partner } from "../../store/games.ts";
import { NO_RECEIPTS } from "../../store/receipts.ts";
import { intact } from "../../store/table.ts";
import type { Person } from "../records.ts";

/** How the partners' hands meet Link's rules, as pure functions. */

/** A longer wait between clicks is a break. It is not playing time, or a review would call it a look that took days. */
const LONGEST_LOOK_MS = 60_000;

/** Applies one partner's actions with their own hand. The others' hands follow the board. */
export function partnerTransition(
  before: GameRecord,
  actor: number,
  actions: readonly Action[],
  now: number,
): Transition {
  const board = before.state as LinkState;
  const touched = Math.max(before.touched, now - LONGEST_LOOK_MS);
  const held = { ...before, touched, state: withHand(board, handIn(before.partners![actor])) };
  const { game, events } = transition(held, { actions }, now);
  if (game === held) return { game: before, events };

  const state = game.state as LinkState, taken = state.pairs - board.pairs, turn = game.revision;
  const told = before.partners!.map(({ pairs }, index) => index === actor ? pairs + taken : pairs);
  const partners = before.partners!.map((partner, index): Partner => {
    if (index === actor) {
      const step = taken > 0 ? game.step : partner.step;
      return { ...partner, hand: handOf(state), turn, pairs: told[index], step, actedAt: now, told };
    }
    if (game.step === before.step || partner.left) return partner;
    return { ...partner, hand: handAfter(handIn(partner), board, state), turn };
  });
  return { game: { ...game, state: withHand(state, EMPTY_HAND), partners }, events };
}

/** The game as if it were this partner's own, with the others' selections to show. It must not be stored. */
export function seenBy(game: GameRecord, index: number): GameRecord {
  const partners = game.partners!, own = partners[index];
  const pointers = partners.flatMap((partner) => {
    const cell = partner === own ? null : handIn(partner).selected;
    return cell === null ? [] : [{ seat: partner.seat, cell }];
  });
  const mover = partners.find(({ step, pairs }) => pairs > 0 && step === game.step)?.seat ?? null;
  const state: PartnerState = {
    ...withHand(game.state as LinkState, handIn(own)),
    together: { turn: own.turn, pointers, mover },
  };
  return { ...game, player: own.player, match: { ...game.match!, index }, state };
}

/** Whoever has come or gone gets an empty hand, and keeps the pairs that they have taken. */
export function seated(partners: readonly Partner[], people: readonly Person[], now: number): Partner[] {
  const told = partners.map(({ pairs }) => pairs);
  const changed = people.map(({ player, seat, leftAt }, index): Partner => {
    const known: Partner | undefined = partners[index], left = leftAt !== undefined;
    if (known?.left === left) return known;
    const { pairs = 0, step = 0 } = known ?? {};
    const fresh = { hand: EMPTY_HAND, turn: 0, keys: NO_RECEIPTS, actedAt: now, told: left ? [] : told };
    return { player, seat, left, pairs, step, ...fresh };
  });
  return [...changed, ...partners.slice(people.length)];
}

function handIn({ hand }: Partner): Hand {
  return intact("A partner's hand", () => v.parse(HandSchema, hand));
}
