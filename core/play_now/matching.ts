import type { Random } from "../base/random.ts";
import { LEVELS } from "../match/paces.ts";
import type { Rating } from "../store/ratings.ts";
import { isProvisional, levelOf } from "./rating.ts";

/** Who races whom, and on which deal. These are pure, so the simulation runs the very code that the site does. */

export const SEATS = 4;
/** With the countdown's 3 s, this leaves one of the ten seconds for the network. */
export const WAIT_MS = 6000;

export const DEAL_RACES = 50;

/** Two players this far apart in skill are a poor match: the better one wins about five races in six. */
const FAR_MU = 10;
/** With this many presses in one wait, a second waiting room is likely to fill too. */
export const BUSY_PRESSES = 2 * SEATS;

export interface WaitingRoom {
  /** The skill of each person in it. */
  readonly skills: readonly number[];
}

/**
 * The waiting room that is nearest in rating, or none if a new one should open. On a quiet site any person is a
 * better rival than none, so only a busy site passes over a room that is far.
 */
export function nearestRoom<Room extends WaitingRoom>(
  rooms: readonly Room[],
  mu: number,
  recentPresses: number,
): Room | undefined {
  const distance = ({ skills }: WaitingRoom): number => Math.abs(meanOf(skills) - mu);
  const [nearest] = rooms.filter(({ skills }) => skills.length < SEATS).sort((a, b) =>
    distance(a) - distance(b)
  );
  return nearest && (recentPresses < BUSY_PRESSES || distance(nearest) <= FAR_MU) ? nearest : undefined;
}

/** One of these deals at random that none of these players has had. */
export function pickDeal<Deal extends { readonly players: readonly string[] }>(
  deals: readonly Deal[],
  players: readonly string[],
  random: Random,
): Deal | undefined {
  const unplayed = deals.filter((deal) => !deal.players.some((player) => players.includes(player)));
  return unplayed.length > 0 ? random.pick(unplayed) : undefined;
}

/** The recordings that would suit these people, the most suitable first. */
export function suitableRecordings<Recording extends { readonly rating: Rating }>(
  people: readonly Rating[],
  recordings: readonly Recording[],
): Recording[] {
  const mu = meanOf(people.map(({ mu }) => mu));
  // A first race should be one that can be won, so it gets the weakest.
  const distance = ({ rating }: Recording): number =>
    people.some(isNew) ? rating.mu : Math.abs(rating.mu - mu);
  const near = people.some(isProvisional) ? recordings : recordings.filter((one) => distance(one) <= FAR_MU);
  return near.toSorted((a, b) => distance(a) - distance(b));
}

/** Fills the empty seats from the suitable recordings, and what is left with computers of these levels. */
export function fillSeats<Recording>(
  people: readonly Rating[],
  suitable: readonly Recording[],
  random: Random,
): { recordings: Recording[]; levels: number[] } {
  const empty = SEATS - people.length, hasNewcomer = people.some(isNew);
  // A newcomer's first race keeps a seat for the slowest computer.
  const recordings = suitable.slice(0, Math.max(0, hasNewcomer ? empty - 1 : empty));
  const level = levelOf(meanOf(people.map(({ mu }) => mu)));
  const nearby = random.shuffled([level - 1, level, level + 1]).map((near) =>
    Math.max(0, Math.min(LEVELS - 1, near))
  );
  return { recordings, levels: (hasNewcomer ? [0, 1, 2] : nearby).slice(0, empty - recordings.length) };
}

function isNew({ races }: Rating): boolean {
  return races === 0;
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
