import type { Input } from "../play/inputs.ts";
import type { EndedMatch, Match, Participant, Person, Progress } from "./records.ts";

/** A match as a pure value: when it ends, who wins it, and what it asks of its games. */

/** How long the others may play on after the first participant has cleared the board. */
export const LAST_CALL_MS = 30_000;

/** People who leave stay in their match, so late entries could otherwise take its record past KV's limit. */
const MOST_PARTICIPANTS = 150;

export type MatchPlan = Omit<Match, "format" | "result" | "announced" | "dueAt">;

export function newMatch(plan: MatchPlan): Match {
  // A shared board has no time limit. Advancing its match works out when it is due.
  const dueAt = plan.board ? plan.startsAt : timeLimitOf(plan);
  return { format: 3, ...plan, result: null, announced: false, dueAt };
}

export function hasResult(match: Match): match is EndedMatch {
  return match.result !== null;
}

export function isPerson(participant: Participant): participant is Person {
  return participant.kind === "person";
}

/** A person, with their index among their match's participants. */
export type IndexedPerson = Person & { readonly index: number };

export function peopleOf({ participants }: Match): IndexedPerson[] {
  return participants.flatMap((participant, index) =>
    isPerson(participant) ? [{ ...participant, index }] : []
  );
}

/** Infinity for a match with no clock. */
export function timeLimitOf({ startsAt, setup }: Pick<Match, "startsAt" | "setup">): number {
  return startsAt + Number(setup.params.seconds ?? Infinity) * 1000;
}

/**
 * When the match ends: at its time limit, when the last call is over, when everyone has finished, or when its host
 * stops it, whichever comes first. Further progress can only bring that forward.
 */
export function endOf(match: Match, progress: readonly Progress[]): number {
  const lastCalls = progress.filter(({ cleared }) => cleared && !match.open).map(({ reachedAt }) =>
    reachedAt + LAST_CALL_MS
  );
  const allFinished = Math.max(match.startsAt, ...progress.map(({ finishedAt }) => finishedAt ?? Infinity));
  return Math.min(timeLimitOf(match), allFinished, match.stoppedAt ?? Infinity, ...lastCalls);
}

/**
 * The participants' indexes from first place to last: the most progress, then whoever reached it first, then the
 * earlier seat. A cleared board needs no rule of its own, because it is the most progress that there can be. Those who
 * forfeited a rated match come after the others, and those who never came to it come last.
 */
export function ranking(progress: readonly Progress[]): number[] {
  return [...progress.keys()].sort((a, b) =>
    setbackOf(progress[a]) - setbackOf(progress[b]) || progress[b].amount - progress[a].amount ||
    progress[a].reachedAt - progress[b].reachedAt || a - b
  );
}

/** By participant, from 1. Unlike in `ranking`, those who have not scored tie, and so do those who forfeited. */
export function placesOf(progress: readonly Progress[]): number[] {
  const order = ranking(progress).map((index) => progress[index]);
  const ties = (a: Progress, b: Progress): boolean =>
    a === b || setbackOf(a) === setbackOf(b) && (setbackOf(a) > 0 || a.amount + b.amount === 0);
  return progress.map((own) => order.findIndex((other) => ties(own, other)) + 1);
}

function setbackOf({ absent, forfeited }: Progress): number {
  return absent ? 2 : forfeited ? 1 : 0;
}

/** The winner's index. A match in which nobody scored has no winner. */
export function winnerOf(progress: readonly Progress[]): number | undefined {
  return ranking(progress).find((index) => progress[index].amount > 0 && !progress[index].forfeited);
}

/** The indexes of the winner and of their team-mates. */
export function winnersOf({ participants, result }: EndedMatch): number[] {
  const winner = winnerOf(result.progress), team = participants[winner ?? -1]?.team;
  return [...participants.keys()].filter((index) =>
    index === winner || team && participants[index].team === team
  );
}

/** Marks the people in these seats as gone. The same match if that changes nothing. */
export function withForfeits(match: Match, seats: readonly number[], now: number): Match {
  const leaves = (one: Participant): boolean =>
    isPerson(one) && one.leftAt === undefined && seats.includes(one.seat);
  if (match.result || !match.participants.some(leaves)) return match;
  return {
    ...match,
    participants: match.participants.map((one) => leaves(one) ? { ...one, leftAt: now } : one),
  };
}

/** Whether a latecomer can still enter the match. */
export function takesLatecomers(match: Match, now: number): boolean {
  const { open, result, stoppedAt, skippedAt, participants } = match;
  return open === true && !result && (stoppedAt ?? skippedAt) === undefined && now < timeLimitOf(match) &&
    participants.length < MOST_PARTICIPANTS;
}

/** Adds a latecomer, who gets the time that is left. The same match if they cannot enter, or are in it already. */
export function withLatecomer(match: Match, latecomer: Participant, now: number): Match {
  const mayEnter = takesLatecomers(match, now) &&
    !match.participants.some(({ seat }) => seat === latecomer.seat);
  return mayEnter ? { ...match, participants: [...match.participants, latecomer] } : match;
}

/** Ends the match now, or at its start if it is still being counted down. */
export function withStop(match: Match, now: number): Match {
  return match.result ? match : { stoppedAt: Math.max(now, match.startsAt), ...match };
}

/** Fixes the result, unless there is one. The miniatures and attacks are dropped, since no page shows them afterwards. */
export function withResult(match: Match, progress: readonly Progress[], endedAt: number): EndedMatch {
  if (hasResult(match)) return match;
  const kept = progress.map(({ combat: _, ...one }) => ({ ...one, cells: "" }));
  return { ...match, result: { endedAt, progress: kept } };
}

/**
 * The inputs that a person's game should have taken by `now`, if the games close at `closesAt`. Each id follows from
 * the input's cause, so every instance gives the same input the same id.
 */
export function inputsFor(match: Match, person: Person, closesAt: number, now: number): Input[] {
  const inputs: Input[] = [];
  if (closesAt < timeLimitOf(match)) {
    // A computer's clear is known in advance. The clock must not show the earlier end before that clear happens.
    inputs.push({
      id: `end ${closesAt}`,
      type: "endEarly",
      endsAt: closesAt,
      shownFrom: closesAt - LAST_CALL_MS,
    });
  }
  if (person.leftAt === undefined) return inputs;
  if (match.playNow && person.leftAt < match.startsAt) {
    // Leaving before the start is no forfeit: the game ends unplayed, and is not rated.
    inputs.push({ id: "withdrawal", type: "endEarly", endsAt: match.startsAt, shownFrom: match.startsAt });
  } else if (now >= match.startsAt) {
    // A game ignores a resignation before its start.
    inputs.push({ id: "forfeit", type: "resign" });
  }
  return inputs;
}
