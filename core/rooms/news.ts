import { isDeepStrictEqual } from "node:util";
import { type Attack, isAttackBeingTold, newAttack } from "./attacks.ts";
import type { Occupant } from "./occupants.ts";
import { isParty } from "./room.ts";
import type { RoomScene } from "./scene.ts";

/** What is worth telling a visitor. Single moves are not. */
export type News =
  | { readonly type: "counting" | "go" | "lastSeconds" | "result" | "changed" | "removed" }
  | { readonly type: "joined" | "hosts" | "cleared" | "leads" | "passed"; readonly who: Occupant }
  | { readonly type: "attack"; readonly attack: Attack }
  | { readonly type: "passing"; readonly place: number };

export const LAST_SECONDS = 10;
/** In a party, places change at every moment. Only a change among this many of the first is news. */
const PLACES_OF_NOTE = 3;

/** Whole seconds to the start while it is counted down, and then to the end. */
export function secondsLeft({ status, round, now }: RoomScene): number {
  return round ? Math.ceil(((status === "counting" ? round.startsAt : round.endsAt) - now) / 1000) : 0;
}

function firstToClear({ round }: RoomScene): Occupant | undefined {
  return round?.winner?.progress.cleared ? round.winner : undefined;
}

/** The rival whose clear has cut the visitor's own race short. */
export function lastCaller(scene: RoomScene): Occupant | undefined {
  return scene.own?.racer?.progress.finishedAt === null && scene.status === "racing" &&
      scene.round!.hasLastCall
    ? firstToClear(scene)
    : undefined;
}

/** The most important thing that has happened between two scenes of one visitor. */
export function newsOf(before: RoomScene, scene: RoomScene): News | null {
  const { status, seats } = scene;
  if (scene.obstacle === "removed" && before.obstacle !== "removed") return { type: "removed" };
  if (status !== before.status || scene.round?.number !== before.round?.number) {
    return { type: status === "counting" ? "counting" : status === "racing" ? "go" : "result" };
  }
  if (status === "racing") return raceNews(before, scene);
  // A party has no Ready to ask for again, nobody can take it over, and its arrivals are too many to announce.
  if (isParty(scene)) return null;
  if (!isDeepStrictEqual(scene.setup, before.setup)) return { type: "changed" };
  const host = seats.find(({ host }) => host), oldHost = before.seats.find(({ host }) => host);
  if (host && oldHost && host.seat !== oldHost.seat) return { type: "hosts", who: host };
  const who = seats.find(({ seat, kind }) =>
    kind === "person" && !before.seats.some((old) => old.seat === seat)
  );
  return who ? { type: "joined", who } : null;
}

function raceNews(before: RoomScene, scene: RoomScene): News | null {
  const cleared = firstToClear(scene);
  if (cleared && !firstToClear(before)) return { type: "cleared", who: cleared };
  const attack = newAttack(before, scene);
  if (attack) return { type: "attack", attack };
  if (isAttackBeingTold(scene)) return null;
  if (secondsLeft(scene) <= LAST_SECONDS && secondsLeft(before) > LAST_SECONDS) {
    return { type: "lastSeconds" };
  }

  const { racers } = scene.round!, [leader] = racers, [oldLeader] = before.round!.racers;
  // Until someone has scored, the order is only that of the seats.
  if (oldLeader.progress.amount === 0) {
    return leader.progress.amount > 0 ? { type: "leads", who: leader } : null;
  }
  if (leader.seat !== oldLeader.seat) return { type: "leads", who: leader };

  const own = scene.own?.racer, was = before.own?.racer;
  if (!own || !was || own.place === was.place || own.progress.amount === 0) return null;
  if (isParty(scene) && Math.min(own.place, was.place) > PLACES_OF_NOTE) return null;
  return own.place < was.place
    ? { type: "passing", place: own.place }
    : { type: "passed", who: racers[own.place - 2] };
}
