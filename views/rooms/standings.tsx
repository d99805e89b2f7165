import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { RoomStatus, SeatScene, SharedScene } from "../../core/rooms/shared_scene.ts";
import { cssVariables } from "../board/style.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { drawOnce } from "./cache.ts";
import { hueOf } from "./hue.ts";
import { Avatar, seatAttributes, shareOf } from "./seat_parts.tsx";
import { nameOf } from "./words.ts";

/** Every seat, for the big screen. Lengths are in the units of projector.css, whose stage is 160 × 90. */

interface Area {
  readonly width: number;
  readonly height: number;
  /** No row is taller, however few there are. */
  readonly tallestRow: number;
  /** How many times as wide as high a seat must be to show a usual name. */
  readonly aspect: number;
}

const IN_ROUND: Area = { width: 154, height: 69, tallestRow: 13, aspect: 8 };
const AREAS: Readonly<Record<RoomStatus, Area>> = {
  waiting: { width: 96, height: 70, tallestRow: 11, aspect: 5.4 },
  counting: IN_ROUND,
  racing: IN_ROUND,
  done: { width: 154, height: 35, tallestRow: 8, aspect: 7 },
};
const MOST_COLUMNS = 8;

export function standingsOf(scene: SharedScene): JSX.Element {
  return drawOnce(scene.seats, "standings", () => raw(String(Standings({ scene }))));
}

/** The list stays in seat order, and CSS slides each seat to its column and row. */
function Standings({ scene }: { scene: SharedScene }): JSX.Element {
  const area = AREAS[scene.status], { columns, rows, rowHeight } = gridFor(scene.seats.length, area);
  const size = { "seat-width": (area.width / columns).toFixed(2), "seat-height": rowHeight.toFixed(2) };
  // Arrivals fill row after row, and places run down each column.
  const spotOf = ({ rank }: SeatScene): Record<string, number> =>
    scene.status === "waiting"
      ? { x: rank % columns, y: Math.floor(rank / columns) }
      : { x: Math.floor(rank / rows), y: rank % rows };
  return (
    <ol id="seats" class="standings" aria-label={useUi().t.rooms.seats.label} style={cssVariables(size)}>
      {scene.seats.map((seat) => Standing({ scene, seat, spot: spotOf(seat) }))}
    </ol>
  );
}

/** The fewest columns that allow the largest text. */
function gridFor(seats: number, area: Area): { columns: number; rows: number; rowHeight: number } {
  const grids = Array.from({ length: MOST_COLUMNS }, (_, index) => {
    const columns = index + 1, rows = Math.ceil(seats / columns);
    const rowHeight = Math.min(area.tallestRow, area.height / rows, area.width / columns / area.aspect);
    return { columns, rows, rowHeight };
  });
  return grids.reduce((best, grid) => grid.rowHeight > best.rowHeight ? grid : best);
}

function Standing(
  { scene, seat, spot }: { scene: SharedScene; seat: SeatScene; spot: Record<string, number> },
): JSX.Element {
  const { t } = useUi(), { round, champion, seriesPlaces } = scene, { racer, rank, points } = seat;
  const roundPlace = scene.status === "done" && !round!.winner ? undefined : racer?.place;
  const place = champion ? seriesPlaces.findIndex((other) => other.seat === seat.seat) + 1 : roundPlace;
  const amount = champion ? points : racer?.progress.amount;
  const share = racer && !champion ? shareOf(round!, racer.progress) : 0;
  const showsPoints = scene.status === "done" && scene.roundOfSeries > 1;
  return (
    <li
      {...seatAttributes(scene, seat)}
      class={amount && place! <= 3 ? `seat medal-${place}` : "seat"}
      style={cssVariables({ hue: hueOf(seat), ...spot, rank, share })}
    >
      {place ? <span class="place">{place}</span> : <Avatar occupant={seat} />}{" "}
      <bdi>{nameOf(t, { ...seat, number: 1 })}</bdi>{" "}
      {/* The number stands apart, so that it stays in sight when a long name is cut short. */}
      {seat.number > 1 && <span class="twin">{seat.number}</span>}{" "}
      {seat.away && <small class="unseen">{t.rooms.party.away}</small>}
      {showsPoints
        ? <b class="series-points">{t.rooms.party.series.shortPoints(points)}</b>
        : amount !== undefined && (
          <b>{!champion && racer!.progress.cleared && <Icon name="check" />}{amount}</b>
        )}
    </li>
  );
}
