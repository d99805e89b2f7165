import { FREEZE_MS, type Hit, isAttack, type Rival, targetAmong } from "../../base/combat.ts";
import { Random } from "../../base/random.ts";
import { type AnyRules, clickOn, rulesOf } from "../../puzzles.ts";
import { FIRST_LOOK_MS, thinkingMs } from "../computer.ts";
import { endOf } from "../match.ts";
import type { Pace } from "../paces.ts";
import { progressOf, startedState } from "../progress.ts";
import { RACING } from "../puzzles.ts";
import type { Match, Report, StoredComputer } from "../records.ts";
import { type BattleInput, deliveriesFor, rivalsOf } from "./attacks.ts";

/**
 * A battle's computers. Attacks interrupt them, so their moves cannot be known in advance, as a race's are. They are
 * played forward from their stored states, by the same rules as people, and write the same reports. It is pure.
 */

/** Using an item takes a computer this long, as the tap takes a person. */
const USE_MS = 500;

/** The computers of a battle, and everyone's reports by participant. */
export interface Battlefield {
  readonly computers: readonly StoredComputer[];
  readonly reports: readonly Report[];
}

/** The computers as the battle begins. `reports` has those of the people. */
export function openingBattlefield(
  match: Match,
  opening: unknown,
  reports: readonly (Report | undefined)[],
): Battlefield {
  const { setup, seed, startsAt, participants } = match, state = startedState(setup, opening, startsAt);
  const start: Report = { format: 3, ...progressOf(setup, state, startsAt), inputs: [] };
  const computers: StoredComputer[] = [];
  const all = participants.map((one, index) => {
    if (one.kind !== "computer") return reports[index] ?? start;
    const random = Random.fromSeed(`${seed} ${index}`);
    const movesAt = startsAt + FIRST_LOOK_MS + thinkingMs(setup, one.pace, random);
    computers.push({ index, state, random: random.state });
    return { ...start, movesAt };
  });
  return { computers, reports: all };
}

/** Makes the computers' moves up to `until` or the battle's end, and then hands them what has been sent to them. */
export function playComputers(match: Match, battlefield: Battlefield, until: number): Battlefield {
  const simulation = new Simulation(match, battlefield), { computers, reports } = simulation;
  for (let next; (next = simulation.nextToMove()) && next.at <= until && next.at < endOf(match, reports);) {
    simulation.move(next.computer, next.at);
  }
  simulation.deliver(computers, until);
  return {
    computers: computers.map(({ index, state, random }) => ({ index, state, random: random.state })),
    reports,
  };
}

interface Mover {
  readonly index: number;
  readonly pace: Pace;
  readonly random: Random;
  state: unknown;
}

/** A battlefield while it is being played forward. */
class Simulation {
  readonly computers: Mover[];
  readonly reports: Report[];
  readonly #rules: AnyRules;

  constructor(readonly match: Match, { computers, reports }: Battlefield) {
    this.#rules = rulesOf(match.setup);
    this.reports = [...reports];
    this.computers = computers.map(({ index, state, random }) => {
      const { pace } = match.participants[index] as { pace: Pace };
      return { index, state, pace, random: new Random(random) };
    });
  }

  nextToMove(): { computer: Mover; at: number } | undefined {
    return this.computers.map((computer) => ({ computer, at: this.reports[computer.index].movesAt }))
      .filter((next): next is { computer: Mover; at: number } => next.at !== undefined)
      .sort((a, b) => a.at - b.at)[0];
  }

  /** Removes a pair, and then uses the oldest item that is of use. */
  move(computer: Mover, at: number): void {
    const { setup } = this.match, { pace, random, index } = computer, rules = this.#rules;
    const briefing = this.#rivalsOf(index, at), view = rules.view(computer.state, at);
    for (const cell of RACING[setup.puzzle].chooseMove(view, pace, random) ?? []) {
      computer.state = rules.act(computer.state, { ...clickOn(view, cell), briefing }, at).state;
    }
    const { items, combat } = rules.view(computer.state, at).battle!;
    const target = targetAmong(briefing);
    const item = items.find((item) => isAttack(item) ? target : item === "bomb" || !combat.shielded);
    if (item) computer.state = rules.act(computer.state, { type: "use", item, briefing }, at).state;
    this.#report(computer, at, at + thinkingMs(setup, pace, random) + (item ? USE_MS : 0));

    // An attack on another computer lands at once. One on a person waits in the report.
    if (item && isAttack(item)) {
      const isTarget = ({ index }: Mover): boolean => this.match.participants[index].seat === target!.seat;
      this.deliver(this.computers.filter(isTarget), at);
    }
  }

  deliver(computers: readonly Mover[], at: number): void {
    for (const computer of computers) {
      for (const input of deliveriesFor(this.match, this.reports, computer.index)) {
        this.#take(computer, input, at);
      }
    }
  }

  #take(computer: Mover, { id, effect }: BattleInput, at: number): void {
    const before = this.reports[computer.index], isOver = at >= endOf(this.match, this.reports);
    this.reports[computer.index] = { ...before, inputs: [...before.inputs, id] };
    if (isOver || before.movesAt === undefined) return;
    computer.state = this.#rules.receive!(computer.state, effect, at).state;

    const { hits } = this.#rules.view(computer.state, at).battle!.combat;
    const hit = hits.at(before.combat!.hits.length);
    this.#report(computer, at, this.#nextMoveAfter(computer, hit, before.movesAt));
  }

  /** A freeze holds a computer's move up. After a scramble it looks at the board anew, as a person must. */
  #nextMoveAfter({ pace, random }: Mover, hit: Hit | undefined, movesAt: number): number {
    if (!hit || hit.stopped || hit.item === "block") return movesAt;
    if (hit.item === "freeze") return movesAt + FREEZE_MS;
    return Math.max(movesAt, hit.at + FIRST_LOOK_MS + thinkingMs(this.match.setup, pace, random));
  }

  /** It passes over a rival for whom an attack is still waiting, since its own would come back. */
  #rivalsOf(index: number, at: number): Rival[] {
    const { match, reports } = this;
    const isAwaitingAttack = (seat: number): boolean =>
      deliveriesFor(match, reports, match.participants.findIndex((one) => one.seat === seat))
        .some(({ effect }) => effect.type === "attack");
    return rivalsOf(match, reports, index, at)
      .map((rival) => ({ ...rival, canBeHit: rival.canBeHit && !isAwaitingAttack(rival.seat) }));
  }

  #report({ index, state }: Mover, at: number, movesAt: number): void {
    const before = this.reports[index], progress = progressOf(this.match.setup, state, at, before);
    const next = progress.finishedAt === null && { movesAt };
    this.reports[index] = { format: 3, ...progress, inputs: before.inputs, ...next };
  }
}
