import type { Progress } from "../../core/match/records.ts";
import { isPlayNow } from "../../core/rooms/room.ts";
import type { RoundScene, SeatScene, SharedScene } from "../../core/rooms/shared_scene.ts";
import type { Catalogue } from "../messages/en.ts";

/** What the lobby says under a name. */
export function factsOf(
  t: Catalogue,
  scene: SharedScene,
  { racer, wins, points, host, team }: SeatScene,
): string[] {
  const { seats, ordinal, party } = t.rooms;
  return [
    ...team ? [t.battle.teams.names[team]] : [],
    ...racer && !racer.progress.absent
      ? [...scene.round!.winner ? [ordinal(racer.place)] : [], outcomeOf(t, scene.round!, racer.progress)]
      : [],
    ...racer?.points === undefined || racer.progress.absent ? [] : [`${t.playNow.rating} ${racer.points}`],
    ...scene.options.rounds > 1 && scene.round ? [party.series.points(points)] : [],
    ...wins > 0 && !isPlayNow(scene) ? [seats.wins(wins)] : [],
    ...host ? [seats.host] : [],
  ];
}

/** How a racer's round ended: their time if they cleared the board, and otherwise how far they came. */
export function outcomeOf(
  { rooms, playNow }: Catalogue,
  { startsAt, setup }: RoundScene,
  { cleared, reachedAt, amount, absent, forfeited }: Progress,
): string {
  if (absent || forfeited) return absent ? playNow.away : playNow.left;
  if (!cleared) return rooms.progress[setup.puzzle](amount);
  return rooms.seats.cleared((reachedAt - startsAt) / 1000);
}
