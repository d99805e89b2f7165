import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import { SEATS } from "../../core/play_now/matching.ts";
import { seatsNear, seesRoster } from "../../core/rooms/party.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay, type SeatScene, type SharedScene } from "../../core/rooms/shared_scene.ts";
import { conditionOf } from "../battle/room.tsx";
import { cssVariables } from "../board/style.ts";
import { useUi } from "../ui.ts";
import { drawOnce } from "./cache.ts";
import { Seat, type SeatProps } from "./seat.tsx";
import { shareOf } from "./seat_parts.tsx";
import { nameOf } from "./words.ts";

/** A phone has no room for the names of this many racers. */
const CROWD = 6;

/** One list for the lobby, the strip and the miniatures. It stays in seat order, and CSS moves each seat to its rank. */
export function Seats({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), { own, isHost } = scene;
  const isExcerpt = isParty(scene) && !seesRoster(scene);
  const seats = isExcerpt ? seatsNear(scene) : scene.seats;
  const racers = seats.filter(({ racer }) => racer).length;
  // A visitor's own seat is marked, a team-mate's cannot be aimed at, and between rounds the host gets buttons.
  const differs = (seat: SeatScene): boolean =>
    seat === own || seat.team !== undefined || isHost && !isUnderWay(scene);
  const shared = isExcerpt || seats.every(differs) ? [] : publicSeats(scene).items;
  const items = isExcerpt
    ? seats.map((seat, rank) => ({ seat, rank })).sort((a, b) => a.seat.seat - b.seat.seat)
      .map((item) => <Seat scene={scene} viewer={scene} {...item} />)
    : seats.map((seat, index) => differs(seat) ? drawSeat({ scene, seat, viewer: scene }) : shared[index]);
  return (
    <ol
      id="seats"
      class={seats.length >= CROWD && !isParty(scene) ? "seats crowded" : "seats"}
      aria-label={t.rooms.seats.label}
      style={cssVariables({ racers })}
    >
      {items}
      {isPlayNow(scene) && scene.status === "waiting" && seats.length > 0 &&
        Array.from(
          { length: SEATS - seats.length },
          () => <li class="open-seat">{t.playNow.openSeat}</li>,
        )}
    </ol>
  );
}

/** Changes whenever the seats look different, or a name on the podium does. */
export function seatsValue(scene: RoomScene): string {
  if (!isParty(scene)) return publicSeats(scene).text;
  const { t } = useUi(), { status, options, round } = scene;
  const seats = (seesRoster(scene) ? scene.seats : seatsNear(scene)).map((seat) => {
    const { away, wins, points, racer } = seat, { amount, finishedAt } = racer?.progress ?? {};
    return [seat.seat, nameOf(t, seat), away, wins, points, racer?.place, amount, finishedAt];
  });
  return [status, options.rounds, seats, round?.racers.slice(0, 3).map((racer) => nameOf(t, racer))].join();
}

/** The seats as a visitor without one sees them, and a text that changes when they or the racers' names do. */
function publicSeats(scene: SharedScene): { items: readonly JSX.Element[]; text: string } {
  return drawOnce(scene.seats, "seats", () => {
    const { t } = useUi(), items = scene.seats.map((seat) => drawSeat({ scene, seat }));
    return { items, text: items.join("") + scene.round?.racers.map((racer) => nameOf(t, racer)) };
  });
}

/** A move changes one racer's progress, so the other seats keep the markup that they had in the scene before. */
function drawSeat(props: SeatProps): JSX.Element {
  const { scene: { code, status, round, now }, seat: { racer, ...seat }, viewer } = props;
  const draw = (): JSX.Element => raw(String(Seat(props)));
  if (status !== "racing" || !racer) return draw();
  const { progress, place } = racer, reader = `${props.seat === viewer?.own} ${viewer?.own?.team}`;
  const facts = [code, seat, place, shareOf(round!, progress), conditionOf(progress, now)];
  return drawOnce(progress, reader, draw, JSON.stringify(facts));
}
