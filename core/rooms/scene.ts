import { peopleOf } from "../match/match.ts";
import { noPersonRaces } from "../match/state.ts";
import { addressOf } from "../match/together/partners.ts";
import type { Occupant } from "./occupants.ts";
import { hostOf, mayTakeOver } from "./room.ts";
import { type Obstacle, obstacleTo } from "./seats.ts";
import { isUnderWay, type SeatScene, type SharedScene, sharedSceneOf, shownSeats } from "./shared_scene.ts";
import { maySkip, personOf, type RoomState } from "./state.ts";
import { meanwhileOf } from "./together.ts";

/** What the views get of a room. It holds no game's id, no player's id, and no seed. */

/** A room as one visitor sees it. */
export interface RoomScene extends SharedScene {
  readonly own: SeatScene | undefined;
  readonly isHost: boolean;
  /** Why the visitor, who has no seat, cannot take one. */
  readonly obstacle: Obstacle | null;
  /** The visitor has a game in the latest round, even if they have given up their seat since. */
  readonly hasRaced: boolean;
  /** The visitor has waited for the host long enough to take their place. */
  readonly mayTakeOver: boolean;
  /** Only computers are still racing, and the visitor may go on to the results. */
  readonly maySkip: boolean;
  /** At a shared board, after a break: the pairs that the others have taken since the visitor's last click. */
  readonly meanwhile: readonly { readonly seat: number; readonly pairs: number }[];
}

/** A shared scene, and what makes a visitor's scene of it in constant time. */
interface Prepared {
  readonly shared: SharedScene;
  readonly host: string | undefined;
  readonly seatsByPlayer: ReadonlyMap<string | null, SeatScene>;
  readonly removed: ReadonlySet<string | null>;
  readonly racers: ReadonlySet<string | null>;
  readonly strangersObstacle: Obstacle | null;
  readonly onlyComputersRace: boolean;
}

/** A feed gives one state to all of a room's streams, which then share this work and these objects. */
const prepared = new WeakMap<RoomState, Prepared>();

export function roomSceneOf(state: RoomState, player: string | null): RoomScene {
  if (!prepared.has(state)) prepared.set(state, prepare(state));
  const known = prepared.get(state)!;
  const { shared, host, seatsByPlayer, removed, racers, strangersObstacle, onlyComputersRace } = known;
  const { room, now } = state, own = seatsByPlayer.get(player), isHost = host === player;
  const isStranger = !isHost && !removed.has(player);
  return {
    ...shared,
    own,
    isHost,
    obstacle: own ? null : isStranger ? strangersObstacle : obstacleTo(room, player, state),
    hasRaced: racers.has(player),
    mayTakeOver: mayTakeOver(room, player, now),
    meanwhile: meanwhileOf(state, player),
    maySkip: onlyComputersRace && maySkip(state, player),
  };
}

function prepare(state: RoomState): Prepared {
  const { room, latest, now } = state, seats = shownSeats(state), shared = sharedSceneOf(state, seats);
  return {
    shared,
    host: hostOf(room),
    seatsByPlayer: new Map(
      seats.flatMap((seat, i) => seat.kind === "person" ? [[seat.player, shared.seats[i]]] : []),
    ),
    removed: new Set(room.formerSeats.filter(({ removed }) => removed).map(({ player }) => player)),
    racers: new Set(latest ? peopleOf(latest.match).map(({ player }) => player) : []),
    strangersObstacle: obstacleTo(room, null, state),
    onlyComputersRace: latest !== null && noPersonRaces(latest, now),
  };
}

export function isOwn({ own }: RoomScene, { seat }: Occupant): boolean {
  return seat === own?.seat;
}

/** Whether the visitor is playing in a round, and has not finished. */
export function isRacing(scene: RoomScene): boolean {
  return isUnderWay(scene) && scene.own?.racer?.progress.finishedAt === null;
}

/** Whether this racer of the latest round is the visitor, or was their team-mate. */
export function isOnOwnSide(scene: RoomScene, racer: Occupant): boolean {
  return isOwn(scene, racer) || racer.team !== undefined && racer.team === scene.own?.racer?.team;
}

/** The secret id in the address of a player's game in the latest round. */
export function gameOf(state: RoomState, player: string | null): string | null {
  const { latest } = state, person = personOf(state, player);
  if (!latest || !person) return null;
  return latest.match.board ? addressOf(latest.match, person) : person.game;
}
