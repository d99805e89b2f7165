/** How well Play now matches and rates model players: `deno task bench:matching`. */
import { DAY_MS } from "../../core/base/time.ts";
import { COUNTDOWN_MS } from "../../core/rooms/room.ts";
import { measureRatings, Model, type ModelPlayer } from "../support/play_now_model.ts";
import { percentile, printTable } from "./server/round.ts";

/** A visit is three races in a row, and half of all visits are by someone who has been before. */
const RACES_A_VISIT = 3, RACE_MS = 135_000, RETURNING = 0.5;
const percent = (share: number) => `${Math.round(100 * share)}%`;

function measureTraffic(visitsADay: number, days: number) {
  const model = new Model(`traffic ${visitsADay}`), { random } = model;
  const gapMs = () => -Math.log(1 - random.fraction()) * DAY_MS / visitsADay;
  const known: ModelPlayer[] = [], presses: [number, ModelPlayer][] = [];
  for (let at = 0; at < days * DAY_MS; at += gapMs()) {
    const player = known.length > 0 && random.fraction() < RETURNING
      ? random.pick(known)
      : known[known.push(model.newPlayer()) - 1];
    for (let race = 0; race < RACES_A_VISIT; race++) {
      presses.push([at + race * RACE_MS * (1 + random.fraction() / 5), player]);
    }
  }
  for (const [at, player] of presses.sort(([a], [b]) => a - b)) model.press(player, at);

  const { person, recording, computer } = model.seats, all = person + recording + computer;
  const seconds = (share: number) => ((percentile(model.waits, share) + COUNTDOWN_MS) / 1000).toFixed(1);
  const shares = [person, recording, computer].map((seats) => percent(seats / all));
  return [`${visitsADay}`, `${days}`, `${seconds(0.5)} / ${seconds(0.999)}`, ...shares];
}

printTable([
  ["Presses a day", "Correlation, skill / points", "Wins by tenth, slowest first"],
  ...[1500, 15_000, 150_000].map((presses) => {
    const { correlations: { skill, points }, wins } = measureRatings("quality", presses);
    return [`${presses}`, `${skill.toFixed(3)} / ${points.toFixed(3)}`, wins.map(percent).join(" ")];
  }),
]);
printTable([
  ["Visits a day", "Days", "To the first tile, p50 / most s", "People", "Recordings", "Computers"],
  measureTraffic(5, 90),
  measureTraffic(500, 30),
  measureTraffic(50_000, 0.5),
]);
