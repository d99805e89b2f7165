import { Random } from "../../base/random.ts";
import { RecentMap } from "../../base/recent.ts";
import { weekdayOf } from "../../base/time.ts";
import type { StageBoard } from "../journey/stages.ts";
import { cutShape, type ShapeOrder, type Size, type Symmetry } from "./shape.ts";

/**
 * Which board the daily Link has on a date. The date alone decides its shape, and the day's secret seed deals the tiles.
 * The archive deals past dates again, so a change here must apply only to dates that have yet to begin.
 */

export interface DailyBoard extends StageBoard {
  readonly seconds: number;
}

/** Its sizes take turns, week by week, and so do its sets of tiles. */
interface Weekday extends Pick<ShapeOrder, "tiles" | "buried"> {
  readonly seconds: number;
  readonly sizes: readonly Size[];
  readonly sets: readonly Pick<DailyBoard, "kinds" | "twist">[];
}

/** Up to 11 rows and 9 columns have tiles of 36 px on a phone. Each area is even, as Basic needs to replay the deal. */
const SMALL = [{ rows: 8, cols: 8 }, { rows: 8, cols: 7 }, { rows: 9, cols: 8 }, { rows: 10, cols: 7 }];
const MEDIUM = [{ rows: 10, cols: 8 }, { rows: 10, cols: 9 }, { rows: 9, cols: 8 }, { rows: 11, cols: 8 }];
const LARGE = [{ rows: 10, cols: 9 }, { rows: 11, cols: 8 }];

/** Locks slow a player most and mist least, so their numbers of kinds make up for that. */
const SATURDAY: Weekday["sets"] = [
  { twist: "ice", kinds: 19 },
  { twist: "mist", kinds: 27 },
  { twist: "locks", kinds: 15 },
];
const SUNDAY: Weekday["sets"] = [
  { twist: "ice", kinds: 23 },
  { twist: "mist", kinds: 32 },
  { twist: "locks", kinds: 19 },
];

/** From Monday. The figures were fitted to the simulated player of tests/bench/daily.ts. */
const WEEK: readonly Weekday[] = [
  { tiles: 44, buried: { min: 8, max: 24 }, seconds: 150, sizes: SMALL, sets: [{ kinds: 8 }] },
  { tiles: 48, buried: { min: 10, max: 20 }, seconds: 180, sizes: SMALL, sets: [{ kinds: 12 }] },
  { tiles: 56, buried: { min: 14, max: 24 }, seconds: 210, sizes: MEDIUM, sets: [{ kinds: 14 }] },
  { tiles: 60, buried: { min: 18, max: 26 }, seconds: 270, sizes: MEDIUM, sets: [{ kinds: 17 }] },
  { tiles: 64, buried: { min: 22, max: 28 }, seconds: 300, sizes: LARGE, sets: [{ kinds: 21 }] },
  { tiles: 68, buried: { min: 24, max: 32 }, seconds: 390, sizes: LARGE, sets: SATURDAY },
  { tiles: 72, buried: { min: 28, max: 38 }, seconds: 480, sizes: LARGE, sets: SUNDAY },
];

const SYMMETRIES: readonly Symmetry[] = ["mirror", "cross", "spin"];

/** Cutting a shape takes many tries, and the archive shows 30 of them. */
const recent = new RecentMap<number, DailyBoard>(64);

export function boardOfDay(day: number): DailyBoard {
  const board = recent.get(day) ?? designBoard(day);
  recent.set(day, board);
  return board;
}

function designBoard(day: number): DailyBoard {
  const weekday = weekdayOf(day), { tiles, buried, seconds, sizes, sets } = WEEK[weekday];
  // No list has seven choices, so each gives another choice than it did a week before.
  const inTurn = <Choice>(choices: readonly Choice[]): Choice => choices[day % choices.length];
  const order = { ...inTurn(sizes), tiles, buried, symmetry: inTurn(SYMMETRIES), holes: weekday > 0 };
  const shape = cutShape(order, Random.fromSeed(`daily shape ${day}`));
  return { shape, shift: "none", seconds, ...inTurn(sets) };
}
