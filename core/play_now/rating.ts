import { rate } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { LEVEL_STEP, LEVELS } from "../match/paces.ts";
import type { Rating } from "../store/ratings.ts";

/** Ratings as pure values. The estimate of skill is openskill's, and the points and ranks are ours. */

export const PROVISIONAL_RACES = 5;

/** Each rank, with the points at which it begins. */
const RANKS = [
  { name: "wood", from: 0 },
  { name: "bronze", from: 700 },
  { name: "silver", from: 850 },
  { name: "gold", from: 1000 },
  { name: "jade", from: 1150 },
  { name: "pearl", from: 1300 },
  { name: "dragon", from: 1450 },
] as const;
export type Rank = typeof RANKS[number];

/** The top of the middle rank. Only wins against established people lift the points above it. */
export const CAP = RANKS[4].from - 1;

/** The skill and the points of a middling player, and the computer's level that matches them. */
const MIDDLE = { mu: 25, points: 1000, level: 6 };
const POINTS_PER_MU = 12;
/**
 * How far apart in skill two neighbouring levels are. A player's speed varies by about 15% from race to race, and with
 * this scale the model's odds of a win agree with that.
 */
const MU_PER_LEVEL = 45 * Math.log(LEVEL_STEP);

/** A newcomer starts a little below the middle, and uncertain enough that a few races find their level. */
export const NEWCOMER_RATING: Rating = { mu: 15, sigma: 10, points: pointsOf(15), races: 0 };

/** `tau` keeps a rating from freezing, so that it follows a player who improves. */
const MODEL = { model: bradleyTerryFull, tau: 0.3 };

/** One participant in a rated race. Those who tie have the same `place`. */
export interface Contestant {
  readonly rating: Rating;
  readonly place: number;
  readonly isComputer: boolean;
}

/** What a race does to one rating. It is a difference, because another race may have ended meanwhile. */
export interface Adjustment {
  readonly mu: number;
  readonly sigmaFactor: number;
  /** The points that were won from established people and their recordings. */
  readonly earned: number;
}

export function isProvisional({ races }: Pick<Rating, "races">): boolean {
  return races < PROVISIONAL_RACES;
}

export function rankOf(points: number): { rank: Rank; next: Rank | undefined } {
  const index = RANKS.findLastIndex(({ from }) => points >= from);
  return { rank: RANKS[index], next: RANKS[index + 1] };
}

/** A computer's rating is fixed by its level. */
export function ratingOfLevel(level: number): Rating {
  const mu = MIDDLE.mu + (level - MIDDLE.level) * MU_PER_LEVEL;
  return { mu, sigma: 2, points: pointsOf(mu), races: 0 };
}

/** The level of the computer that is nearest to this skill. */
export function levelOf(mu: number): number {
  return Math.max(0, Math.min(LEVELS - 1, Math.round(MIDDLE.level + (mu - MIDDLE.mu) / MU_PER_LEVEL)));
}

export function adjustmentOf(own: Contestant, rivals: readonly Contestant[]): Adjustment {
  const after = rated(own, rivals), { mu, sigma } = own.rating;
  const established = rivals.filter(({ isComputer, rating }) => !isComputer && !isProvisional(rating));
  const earned = Math.max(0, Math.round((rated(own, established).mu - mu) * POINTS_PER_MU));
  return { mu: after.mu - mu, sigmaFactor: after.sigma / sigma, earned };
}

export function adjusted(before: Rating, adjustment: Adjustment): Rating {
  const mu = before.mu + adjustment.mu, ceiling = Math.max(CAP, before.points) + adjustment.earned;
  const points = Math.min(pointsOf(mu), ceiling);
  return { mu, sigma: before.sigma * adjustment.sigmaFactor, points, races: before.races + 1 };
}

function rated(own: Contestant, rivals: readonly Contestant[]): Pick<Rating, "mu" | "sigma"> {
  if (rivals.length === 0) return own.rating;
  const field = [own, ...rivals], teams = field.map(({ rating: { mu, sigma } }) => [{ mu, sigma }]);
  return rate(teams, { ...MODEL, rank: field.map(({ place }) => place) })[0][0];
}

function pointsOf(mu: number): number {
  return Math.max(0, Math.round(MIDDLE.points + (mu - MIDDLE.mu) * POINTS_PER_MU));
}
