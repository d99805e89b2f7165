import { stringify } from "csv-stringify/sync";
import type { SharedScene } from "../../core/rooms/shared_scene.ts";
import type { Catalogue } from "../messages/en.ts";
import { nameOf } from "./words.ts";

/**
 * The latest round's results, with a row for each racer and then for each seat that sat it out. The byte order mark
 * tells a spreadsheet that the file is UTF-8, and a name that looks like a formula gets an apostrophe before it.
 */
export function resultsCsv(t: Catalogue, scene: SharedScene): string {
  const { round, seats, options, champion, seriesPlaces } = scene;
  const words = t.rooms.party.results, { racers, startsAt, setup } = round!;
  const seatsByNumber = new Map(seats.map((seat) => [seat.seat, seat]));
  const columns = {
    place: words.place,
    name: words.name,
    amount: words.progress[setup.puzzle],
    ...round!.goal !== null && { seconds: words.seconds },
    wins: words.wins,
    ...options.rounds > 1 && { points: words.points },
    ...champion && { seriesPlace: words.seriesPlace },
  };
  const rows = [...racers, ...seats.filter(({ racer }) => !racer)].map((who) => {
    const racer = "progress" in who ? who : undefined, seat = seatsByNumber.get(who.seat);
    const rank = seriesPlaces.findIndex((other) => other.seat === who.seat);
    return {
      place: racer?.place,
      name: nameOf(t, who),
      amount: racer?.progress.amount,
      seconds: racer?.progress.cleared
        ? Math.round((racer.progress.reachedAt - startsAt) / 100) / 10
        : undefined,
      wins: seat?.wins,
      points: (seriesPlaces[rank] ?? seat)?.points,
      seriesPlace: rank < 0 ? undefined : rank + 1,
    };
  });
  return stringify(rows, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
  });
}
