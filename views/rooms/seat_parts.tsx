import type { JSX } from "hono/jsx/jsx-runtime";
import type { Progress } from "../../core/match/records.ts";
import type { Occupant } from "../../core/rooms/occupants.ts";
import { isPlayNow } from "../../core/rooms/room.ts";
import type { RoundScene, SeatScene, SharedScene } from "../../core/rooms/shared_scene.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { nameOf } from "./words.ts";

/** The parts of a seat that the list of seats shares with the big screen, the podium and Together. */

/** An emoji, or a letter with its accents. */
const INITIAL = /^(\p{RGI_Emoji}|.\p{M}*)/v;

/** Only a computer gets the robot, and only a recording the replay's icon, whatever a person calls themselves. */
export function Avatar({ occupant }: { occupant: Occupant }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true">
      {occupant.kind === "computer"
        ? <Icon name="robot" />
        : occupant.kind === "recording"
        ? <Icon name="rewind" />
        : INITIAL.exec(occupant.alias ? nameOf(useUi().t, occupant) : occupant.name)?.[0] ?? occupant.seat}
    </span>
  );
}

/** What programs read of a seat. */
export function seatAttributes(
  scene: SharedScene,
  seat: SeatScene,
): Record<string, string | number | undefined> {
  const { racer } = seat, isDone = scene.status === "done";
  return {
    "id": `seat-${seat.seat}`,
    "data-seat": seat.seat,
    "data-rival": seat.kind,
    "data-rating": isDone ? racer?.points : undefined,
    "data-progress": racer?.progress.amount ?? 0,
    "data-team": seat.team,
    "data-wins": seat.wins,
    "data-points": isPlayNow(scene) ? undefined : seat.points,
    "data-place": isDone ? racer?.place : undefined,
    "data-away": seat.away ? "" : undefined,
  };
}

/** How full a racer's bar is: of the goal, or else of the leader's progress. */
export function shareOf({ goal, racers: [leader] }: RoundScene, { amount }: Progress): string {
  return (amount / (goal ?? (leader.progress.amount || 1))).toFixed(2);
}
