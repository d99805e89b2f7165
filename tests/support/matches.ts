import * as fc from "fast-check";
import { newMatch } from "../../core/match/match.ts";
import type { Participant, Progress } from "../../core/match/records.ts";
import { readRace } from "../../core/rooms/setup.ts";

export const race = (fields: Record<string, string>) => readRace(new Map(Object.entries(fields)), []);

const GOAL = 4;

export const anyProgress: fc.Arbitrary<Progress> = fc.tuple(fc.nat(GOAL), fc.nat(20), fc.boolean()).map(
  ([amount, tens, resigned]) => {
    const cleared = amount === GOAL, reachedAt = tens * 10_000;
    const finishedAt = cleared ? reachedAt : resigned ? reachedAt + 5000 : null;
    return { amount, reachedAt, finishedAt, cleared, cells: "", cols: 1, replay: null };
  },
);

/** A match that starts at time 0. */
export function matchOf(participants: Participant[], setup = race({ game: "link" }), seed = "") {
  return newMatch({ id: "CODE-1", room: "CODE", setup, seed, startsAt: 0, participants });
}

export const personIn = (seat: number) =>
  ({ kind: "person", seat, player: `p${seat}`, game: `g${seat}` }) as const;
