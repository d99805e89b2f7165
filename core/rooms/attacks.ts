import type { Hit } from "../base/combat.ts";
import { isBattle } from "../match/battle/kind.ts";
import type { Occupant } from "./occupants.ts";
import type { RoomScene } from "./scene.ts";
import type { RacerScene } from "./shared_scene.ts";

/** A battle's attacks, as a room tells them. */

/** No lesser news replaces an attack's for this long. */
const TOLD_MS = 2500;
/** A page that is loaded still tells of an attack this old. Without the script, that is how a racer learns of it. */
const RECENT_MS = 10_000;

export interface Attack extends Pick<Hit, "item" | "at" | "stopped" | "noRoom"> {
  readonly who: Occupant;
  readonly target: Occupant;
}

/**
 * The attacks that concern the visitor, the latest last: their own and those on them, or all if they only watch. Those
 * that the scene `since` had are left out.
 */
function attacksIn({ round, own, status }: RoomScene, since?: RoomScene): Attack[] {
  if (status !== "racing" || !isBattle(round!.setup)) return [];
  const { racers } = round!, racing = own?.racer?.progress.finishedAt === null ? own.seat : undefined;
  return racers.flatMap((target) =>
    hitsOn(target, racers).slice(hitsOn(target, since?.round?.racers).length)
      .filter(({ from }) => racing === undefined || racing === from || racing === target.seat)
      .map((hit) => ({ ...hit, target, who: racers.find(({ seat }) => seat === hit.from)! }))
  ).sort((a, b) => a.at - b.at);
}

function hitsOn({ seat }: Occupant, racers: readonly RacerScene[] = []): readonly Hit[] {
  return racers.find((racer) => racer.seat === seat)?.progress.combat?.hits ?? [];
}

/** The attack to tell of between two scenes. One on the visitor comes before one of their own. */
export function newAttack(before: RoomScene, scene: RoomScene): Attack | undefined {
  const fresh = attacksIn(scene, before);
  return fresh.findLast(({ target }) => target.seat === scene.own?.seat) ?? fresh.at(-1);
}

export function recentAttack(scene: RoomScene): Attack | undefined {
  return attacksIn(scene).findLast(({ at }) => scene.now - at < RECENT_MS);
}

export function isAttackBeingTold(scene: RoomScene): boolean {
  return attacksIn(scene).some(({ at }) => scene.now - at < TOLD_MS);
}
