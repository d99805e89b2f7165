import { isParty } from "./room.ts";
import type { RoomScene } from "./scene.ts";
import type { SeatScene } from "./shared_scene.ts";

/** A phone has neither the space nor the bandwidth for a whole party, so each visitor is shown a few of its seats. */

const LEADERS = 3;
const SEATS_SHOWN = 6;

/** Between rounds, a party's host is shown every seat, in order to remove people. */
export function seesRoster({ options, isHost, status }: RoomScene): boolean {
  return isParty({ options }) && isHost && (status === "waiting" || status === "done");
}

/**
 * In order of rank: the leaders, and the visitor's own seat with its neighbours. Before the first round, the latest
 * arrivals and their own seat. It takes the same time however large the party is.
 */
export function seatsNear({ standings, own, round }: RoomScene): readonly SeatScene[] {
  if (!round) {
    const latest = standings.slice(-SEATS_SHOWN);
    return !own || latest.includes(own) ? latest : [own, ...latest.slice(1)];
  }
  if (!own || own.rank < SEATS_SHOWN - 1) return standings.slice(0, SEATS_SHOWN);
  const around = SEATS_SHOWN - LEADERS, first = Math.min(own.rank - 1, standings.length - around);
  return [...standings.slice(0, LEADERS), ...standings.slice(first, first + around)];
}
