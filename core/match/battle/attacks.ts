import type { Delivery, Rival } from "../../base/combat.ts";
import type { Briefer } from "../../play/context.ts";
import { rulesOf } from "../../puzzles.ts";
import { ranking } from "../match.ts";
import { RACING } from "../puzzles.ts";
import type { Match, Progress, Report } from "../records.ts";
import { followedMatch, progressIn, readMatch } from "../state.ts";
import { isBattle } from "./kind.ts";

/**
 * How attacks travel in a battle. A sender's own commit stores the attack in its report. All else follows from the
 * reports, so any instance can finish a delivery that another began:
 *
 * 1. The target takes the attack as an input, once. Its report then lists that input, and the hit if there was one.
 * 2. An attack that was taken but is no hit goes back to its sender, as another input.
 */

/** By participant. */
export type Reports = readonly (Report | undefined)[];

export interface BattleInput {
  readonly id: string;
  readonly type: "effect";
  readonly effect: Delivery;
}

/** The attacks and the returned items that a participant has yet to take. */
export function deliveriesFor({ participants }: Match, reports: Reports, index: number): BattleInput[] {
  const own = reports[index], { seat } = participants[index];
  if (!own?.combat) return [];

  // A feed asks this at every change of a room, and nearly always nothing is due. So it builds no list but the answer.
  const due: BattleInput[] = [], taken = new Set(own.inputs);
  participants.forEach(({ seat: from }, sender) =>
    reports[sender]?.combat?.sent.forEach(({ item, to }, number) => {
      if (to !== seat || taken.has(attackId(from, number))) return;
      due.push({
        id: attackId(from, number),
        type: "effect",
        effect: { type: "attack", item, from, number },
      });
    })
  );
  own.combat.sent.forEach(({ item, to }, number) => {
    const target = reports[participants.findIndex((one) => one.seat === to)];
    if (target?.combat?.hits.some((hit) => hit.from === seat && hit.number === number)) return;
    if (!target?.inputs.includes(attackId(seat, number)) || taken.has(`return ${number}`)) return;
    due.push({ id: `return ${number}`, type: "effect", effect: { type: "return", item } });
  });
  return due;
}

function attackId(from: number, number: number): string {
  return `attack ${from}.${number}`;
}

/** A participant's rivals, the leader first. */
export function rivalsOf(match: Match, progress: readonly Progress[], index: number, now: number): Rival[] {
  const { participants, setup } = match, goal = RACING[setup.puzzle].goal(setup.params)!;
  const { team } = participants[index];
  return ranking(progress)
    .filter((other) => other !== index && (team === undefined || participants[other].team !== team))
    .map((other) => ({
      seat: participants[other].seat,
      pairsLeft: goal - progress[other].amount,
      canBeHit: canBeHit(progress[other], now),
    }));
}

function canBeHit({ finishedAt, combat }: Progress, now: number): boolean {
  return finishedAt === null && now >= (combat?.immuneUntil ?? 0);
}

/** Tells a racer's rules of their rivals. A click that can only select a tile needs no briefing. */
export const briefOnRivals: Briefer = async (site, game, actions) => {
  if (!game.match || game.finished || !isBattle(game)) return undefined;
  const now = site.clock(), isSingleClick = actions.length === 1 && actions[0].type === "cell";
  if (isSingleClick && rulesOf(game).view(game.state, now).selected === null) return undefined;
  const state = followedMatch(site, game.match.id) ?? await readMatch(site, game.match.id);
  return state ? rivalsOf(state.match, progressIn(state, now), game.match.index, now) : undefined;
};
