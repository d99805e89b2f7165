import type { Site } from "../../play/context.ts";
import { unlessGone } from "../../play/gone.ts";
import { takeInputs } from "../../play/inputs.ts";
import { reviveState, withCachedGame } from "../../play/records.ts";
import { saveReport } from "../games.ts";
import { endOf, peopleOf } from "../match.ts";
import { BATTLE_COMPUTERS, REPORTS } from "../records.ts";
import { type MatchState, progressIn } from "../state.ts";
import { type BattleInput, deliveriesFor } from "./attacks.ts";
import { openingBattlefield, playComputers } from "./computers.ts";
import { isBattle } from "./kind.ts";

/** The work that only a battle has: it hands out attacks, and brings the computers up to the present. */

/**
 * Gives each person's game the deliveries that it lacks, as `advanceMatch` would, but with no read of the match.
 * Returns whether there were any.
 */
export async function deliverAttacks(site: Site, state: MatchState): Promise<boolean> {
  const { match, reports } = state;
  const deliveries = peopleOf(match).flatMap(({ game, index }) => {
    const inputs = deliveriesFor(match, reports, index);
    return inputs.length > 0 ? [unlessGone(deliver(site, game, inputs))] : [];
  });
  await Promise.all(deliveries);
  return deliveries.length > 0;
}

function deliver(site: Site, id: string, inputs: readonly BattleInput[]): Promise<unknown> {
  return site.store.transact(id, (tx) => {
    return withCachedGame(
      site,
      tx,
      id,
      (before) => takeInputs(site, tx, { id, before }, inputs, site.clock()),
    );
  });
}

/** Whether a computer has yet to be stored, to make a move that is due, or to take a delivery. */
export function computersAreBehind(state: MatchState, now: number): boolean {
  const { match, reports } = state;
  if (!isBattle(match.setup)) return false;
  const until = Math.min(horizonOf(state, now), endOf(match, progressIn(state, now)) - 1);
  return match.participants.some(({ kind }, index) =>
    kind === "computer" &&
    (!reports[index] || (reports[index].movesAt ?? Infinity) <= until ||
      deliveriesFor(match, reports, index).length > 0)
  );
}

/** Plays the computers forward, and stores their states with their reports. It is safe to repeat, on any instance. */
export function advanceComputers({ store, clock }: Site, state: MatchState): Promise<void> {
  const { match, deal } = state, { id, participants, setup } = match;
  return store.transact(id, async (tx) => {
    // This check covers the computers' reports too, because only commits that make it write them.
    const stored = await tx.get(BATTLE_COMPUTERS, [id]);
    const rows = await tx.list(REPORTS, { prefix: [id] }, participants.length);
    const reports = participants.map((_, index) => rows.find(({ key }) => key[1] === index)?.value);
    const opening = openingBattlefield(match, deal!.opening, reports);
    const before = !stored ? opening : {
      computers: stored.computers.map((one) => ({ ...one, state: reviveState(setup.puzzle, one.state) })),
      reports: reports.map((report, index) => report ?? opening.reports[index]),
    };

    const after = playComputers(match, before, horizonOf(state, clock()));
    const changed = after.computers.filter(({ index }) => after.reports[index] !== reports[index]);
    if (changed.length > 0) tx.set(BATTLE_COMPUTERS, [id], { format: 3, computers: [...after.computers] });
    for (const { index } of changed) saveReport(tx, id, index, after.reports[index]);
  });
}

/** Once the people have chosen not to wait, the computers play to the end at once. */
function horizonOf({ match }: MatchState, now: number): number {
  return match.skippedAt === undefined ? now : Infinity;
}
