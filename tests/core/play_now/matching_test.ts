import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../core/base/random.ts";
import { LEVELS } from "../../../core/match/paces.ts";
import {
  BUSY_PRESSES,
  fillSeats,
  nearestRoom,
  pickDeal,
  suitableRecordings,
} from "../../../core/play_now/matching.ts";
import {
  adjusted,
  adjustmentOf,
  CAP,
  NEWCOMER_RATING,
  ratingOfLevel,
} from "../../../core/play_now/rating.ts";
import { measureRatings } from "../../support/play_now_model.ts";

const SEEDED = { seed: 23, numRuns: 300 };
const anyMu = fc.integer({ min: -30, max: 100 });
const anyRating = fc.record({
  mu: anyMu,
  sigma: fc.integer({ min: 2, max: 18 }),
  points: fc.nat(CAP),
  races: fc.nat(9),
});
const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b) / numbers.length;

Deno.test("a press takes the nearest room that has a seat, and only a busy site passes one over", () => {
  const anyRooms = fc.array(fc.record({ skills: fc.array(anyMu, { minLength: 1, maxLength: 4 }) }));
  fc.assert(
    fc.property(anyRooms, anyMu, fc.nat(2 * BUSY_PRESSES), (rooms, mu, presses) => {
      const open = rooms.filter(({ skills }) => skills.length < 4), chosen = nearestRoom(rooms, mu, presses);
      const least = Math.min(...open.map(({ skills }) => Math.abs(mean(skills) - mu)));
      if (chosen) assert.ok(open.includes(chosen) && Math.abs(mean(chosen.skills) - mu) === least);
      else assert.ok(open.length === 0 || presses >= BUSY_PRESSES && least > 10);
    }),
    SEEDED,
  );
});

Deno.test("a deal is picked whenever there is one that nobody seated has had", () => {
  const anyPlayers = fc.subarray([..."abcdef"]);
  fc.assert(
    fc.property(
      fc.array(fc.record({ players: anyPlayers })),
      anyPlayers,
      fc.string(),
      (deals, seated, seed) => {
        const unplayed = deals.filter(({ players }) => seated.every((player) => !players.includes(player)));
        const deal = pickDeal(deals, seated, Random.fromSeed(seed));
        assert.ok(deal ? unplayed.includes(deal) : unplayed.length === 0);
      },
    ),
    SEEDED,
  );
});

Deno.test("four seats are always filled, with recordings before computers unless they are far", () => {
  const anyPeople = fc.array(anyRating, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyPeople, fc.array(fc.record({ rating: anyRating })), (people, stored) => {
      const { recordings, levels } = fillSeats(
        people,
        suitableRecordings(people, stored),
        Random.fromSeed(""),
      );
      assert.equal(people.length + new Set(recordings).size + levels.length, 4);
      assert.ok(levels.every((level) => Number.isInteger(level) && level >= 0 && level < LEVELS));

      const mu = mean(people.map(({ mu }) => mu)),
        isNear = ({ rating }: typeof stored[0]) => Math.abs(rating.mu - mu) <= 10;
      const provisional = people.some(({ races }) => races < 5),
        isFirst = people.some(({ races }) => races === 0);
      const usable = provisional ? stored : stored.filter(isNear);
      assert.ok(recordings.every((one) => usable.includes(one)));
      if (isFirst && people.length < 4) assert.equal(levels[0], 0);
      if (!isFirst) assert.equal(recordings.length, Math.min(usable.length, 4 - people.length));
    }),
    SEEDED,
  );
});

Deno.test("beating computers or provisional players lifts the skill, but not the points above the middle rank", () => {
  const farm = (rival: typeof NEWCOMER_RATING, isComputer: boolean) => {
    let rating = NEWCOMER_RATING;
    for (let race = 0; race < 50; race++) {
      const rivals = [2, 3, 4].map((place) => ({ rating: rival, place, isComputer }));
      rating = adjusted(rating, adjustmentOf({ rating, place: 1, isComputer: false }, rivals));
    }
    return rating;
  };
  const expert = ratingOfLevel(LEVELS - 1);
  for (const farmed of [farm(expert, true), farm({ ...expert, races: 4 }, false)]) {
    assert.deepEqual([farmed.points, farmed.mu > expert.mu], [CAP, true]);
  }
  assert.ok(farm({ ...expert, races: 5 }, false).points > CAP);
});

Deno.test("ratings find the model players' speed, and give the middling ones their share of wins", () => {
  const { correlations, wins } = measureRatings("test", 1500);
  assert.ok(correlations.skill >= 0.9 && correlations.points >= 0.9, JSON.stringify(correlations));
  assert.ok(wins.slice(1, 9).every((share) => share >= 0.15 && share <= 0.4), `${wins}`);
});
