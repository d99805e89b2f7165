import { Random } from "../../core/base/random.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { moveMsOf } from "../../core/match/paces.ts";
import { RACING } from "../../core/match/puzzles.ts";
import {
  DEAL_RACES,
  fillSeats,
  nearestRoom,
  pickDeal,
  SEATS,
  suitableRecordings,
  WAIT_MS,
} from "../../core/play_now/matching.ts";
import { adjusted, adjustmentOf, NEWCOMER_RATING, ratingOfLevel } from "../../core/play_now/rating.ts";
import { DEAL_LIFETIME_MS } from "../../core/play_now/records.ts";
import type { Rating } from "../../core/store/ratings.ts";

/**
 * Play now for Link, with the site's own matching and rating code and no store. A race is decided by each racer's mean
 * time for a pair. The players are a model: their speed is log-normal, and varies from race to race.
 */

const MEDIAN_MS = 3300, SPREAD = 0.35, FORM = 0.15;
/** A computer's mean over a race varies by about this much, because each of its moves takes a random time. */
const COMPUTER_FORM = 0.07;

export interface ModelPlayer {
  id: string;
  msPerPair: number;
  rating: Rating;
  wins: number;
}

interface Recording {
  rating: Rating;
  ms: number;
}

export class Model {
  readonly random: Random;
  readonly seats = { person: 0, recording: 0, computer: 0 };
  readonly waits: number[] = [];
  #rooms: { people: ModelPlayer[]; skills: number[]; pressed: number[]; endsAt: number }[] = [];
  #presses: number[] = [];
  #deals: { players: string[]; races: number; retiresAt: number; recordings: Recording[] }[] = [];
  #players = 0;

  constructor(seed: string) {
    this.random = Random.fromSeed(seed);
  }

  newPlayer(): ModelPlayer {
    const msPerPair = MEDIAN_MS * this.#logNormal(SPREAD);
    return { id: `${this.#players++}`, msPerPair, rating: NEWCOMER_RATING, wins: 0 };
  }

  /** Presses must come in order of time. */
  press(player: ModelPlayer, now: number) {
    this.advance(now);
    this.#presses = this.#presses.filter((at) => at > now - WAIT_MS);
    const room = nearestRoom(this.#rooms, player.rating.mu, this.#presses.length) ??
      this.#rooms[this.#rooms.push({ people: [], skills: [], pressed: [], endsAt: now + WAIT_MS }) - 1];
    room.people.push(player);
    room.skills.push(player.rating.mu);
    room.pressed.push(now);
    this.#presses.push(now);
    if (room.people.length === SEATS) room.endsAt = now;
  }

  /** Runs the races of the rooms whose wait is over. */
  advance(now: number) {
    for (const { people, pressed, endsAt } of this.#rooms.filter(({ endsAt }) => endsAt <= now)) {
      this.waits.push(...pressed.map((at) => endsAt - at));
      this.#race(people, endsAt);
    }
    this.#rooms = this.#rooms.filter(({ endsAt }) => endsAt > now);
  }

  #race(people: ModelPlayer[], now: number) {
    const { random } = this, ratings = people.map(({ rating }) => rating), ids = people.map(({ id }) => id);
    this.#deals = this.#deals.filter(({ races, retiresAt }) => races < DEAL_RACES && retiresAt > now);
    const deal = pickDeal(this.#deals, ids, random) ??
      { players: [], races: 0, retiresAt: now + DEAL_LIFETIME_MS, recordings: [] };
    const { recordings, levels } = fillSeats(ratings, suitableRecordings(ratings, deal.recordings), random);
    const computerMs = (level: number) => moveMsOf(RACING.link.moveMs, level);

    const field = [
      ...people.map(({ rating, msPerPair }) => ({
        rating,
        ms: msPerPair * this.#logNormal(FORM),
        isComputer: false,
      })),
      ...recordings.map((recording) => ({ ...recording, isComputer: false })),
      ...levels.map((level) => (
        {
          rating: ratingOfLevel(level),
          ms: computerMs(level) * this.#logNormal(COMPUTER_FORM),
          isComputer: true,
        }
      )),
    ].map((one, _, all) => ({ ...one, place: 1 + all.filter(({ ms }) => ms < one.ms).length }));

    for (const [index, person] of people.entries()) {
      const own = field[index];
      person.rating = adjusted(person.rating, adjustmentOf(own, field.filter((other) => other !== own)));
      if (own.place === 1) person.wins++;
      if (own.ms <= computerMs(0)) deal.recordings.push({ rating: person.rating, ms: own.ms });
    }
    deal.players.push(...ids);
    if (deal.races++ === 0 && deal.recordings.length > 0) this.#deals.push(deal);
    this.seats.person += people.length - 1;
    this.seats.recording += recordings.length;
    this.seats.computer += levels.length;
  }

  #logNormal(sigma: number) {
    const { random } = this;
    return Math.exp(
      sigma * Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction()),
    );
  }
}

/** Spearman's rank correlation, for numbers with few ties. */
function correlation(a: number[], b: number[]) {
  const ranks = (all: number[]) =>
    all.map((own) => (all.filter((x) => x < own).length + all.filter((x) => x <= own).length) / 2);
  const [first, second, n] = [ranks(a), ranks(b), a.length];
  return 1 - 6 * first.reduce((sum, rank, i) => sum + (rank - second[i]) ** 2, 0) / (n * (n * n - 1));
}

/** 200 players race 15 times, and then 100 more. `wins` is by tenth of the players, from the slowest. */
export function measureRatings(seed: string, pressesADay: number) {
  const model = new Model(seed), players = Array.from({ length: 200 }, () => model.newPlayer());
  let now = 0;
  function play(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      for (const player of model.random.shuffled(players)) {
        model.press(player, now += -Math.log(1 - model.random.fraction()) * DAY_MS / pressesADay);
      }
      model.advance(now += WAIT_MS);
    }
  }

  play(15);
  const speeds = players.map(({ msPerPair }) => -msPerPair);
  const correlations = {
    skill: correlation(speeds, players.map(({ rating }) => rating.mu)),
    points: correlation(speeds, players.map(({ rating }) => rating.points)),
  };
  for (const player of players) player.wins = 0;
  play(100);
  const bySpeed = players.toSorted((a, b) => b.msPerPair - a.msPerPair);
  const wins = Array.from(
    { length: 10 },
    (_, tenth) => bySpeed.slice(20 * tenth, 20 * tenth + 20).reduce((sum, { wins }) => sum + wins, 0) / 2000,
  );
  return { correlations, wins };
}
