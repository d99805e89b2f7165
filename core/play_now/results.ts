import { peopleOf, placesOf } from "../match/match.ts";
import { changeMatch } from "../match/advance.ts";
import { type EndedMatch, MATCHES, type Participant, type RatingChange } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import type { PuzzleName } from "../puzzles.ts";
import { findPlayer, type Found, readPlayers, savePlayer } from "../store/players.ts";
import type { PlayerRating, Rating } from "../store/ratings.ts";
import type { Transaction } from "../store/transaction.ts";
import { listOnLadder } from "./ladder.ts";
import {
  adjusted,
  type Adjustment,
  adjustmentOf,
  type Contestant,
  NEWCOMER_RATING,
  ratingOfLevel,
} from "./rating.ts";
import { isWorthRecording, saveRecording } from "./recordings.ts";

/** Enough for a chart. They are stored in the player's record, which must stay small. */
const RACES_CHARTED = 40;

/**
 * Rates and records the people of a Play now race, each in a commit of their own. That commit also notes the change in
 * the match, and does nothing if it is noted already, so a race changes a rating exactly once.
 */
export async function rateRace(site: Site, match: EndedMatch): Promise<void> {
  if (!match.rated) return;
  const contestants = await contestantsOf(site, match);
  for (const person of peopleOf(match)) {
    const own = contestants[person.index], rivals = contestants.filter((other) => other && other !== own);
    if (!own || rivals.length === 0 || match.rated.changes[person.index]) continue;
    const adjustment = adjustmentOf(own, rivals as Contestant[]);
    const recorded = await isWorthRecording(site, match, person.index);

    await unlessGone(site.store.transact(match.id, async (tx) => {
      if ((await tx.get(MATCHES, [match.id]))?.rated?.changes[person.index]) return;
      const found = await findPlayer(tx, person.player);
      if (!found) return;
      const { rating, change } = afterRace(found, match, adjustment);
      saveRating(tx, found, match.setup.puzzle, rating);
      if (recorded) await saveRecording(tx, match, person, change.after);
      await noteChange(tx, match, person.index, change);
    }));
  }
}

/** By participant. Whoever never came, or was too fast for a person, is left out. */
export function contestantsOf(site: Site, match: EndedMatch): Promise<(Contestant | null)[]> {
  const all = match.result.progress.map(({ absent, held }, index) =>
    absent || held ? null : contestantOf(match, index)
  );
  return oneForEachPlayer(site, match, all);
}

export function contestantOf({ participants, result }: EndedMatch, index: number): Contestant {
  const participant = participants[index], place = placesOf(result.progress)[index];
  return { rating: ratingOf(participant), place, isComputer: participant.kind === "computer" };
}

/** Two racers who have merged have one rating between them, so only the better of their places counts. */
async function oneForEachPlayer(
  { store }: Site,
  match: EndedMatch,
  contestants: readonly (Contestant | null)[],
): Promise<(Contestant | null)[]> {
  const people = peopleOf(match).filter(({ index }) => contestants[index])
    .sort((a, b) => contestants[a.index]!.place - contestants[b.index]!.place);
  const players = await readPlayers(store, people.map(({ player }) => player));
  const ids = people.map(({ player }) => players.get(player)!.id ?? player);
  const seconds = people.filter((_, rank) => ids.indexOf(ids[rank]) < rank).map(({ index }) => index);
  return contestants.map((contestant, index) => seconds.includes(index) ? null : contestant);
}

function ratingOf(participant: Participant): Rating {
  return participant.kind === "computer" ? ratingOfLevel(Number(participant.pace)) : participant.rating!;
}

/** The player's rating with this race added, and the change to note in the match. */
export function afterRace(
  { id, player }: Found,
  { setup: { puzzle }, result: { endedAt } }: EndedMatch,
  adjustment: Adjustment,
): { rating: PlayerRating; change: RatingChange } {
  const old: PlayerRating | undefined = player.ratings[puzzle], earlier = old?.recent ?? [];
  const before = old ?? NEWCOMER_RATING, after = adjusted(before, adjustment);
  // An approved race may be rated after later ones, and the chart must stay in order.
  const at = Math.max(endedAt, earlier.at(-1)?.[0] ?? 0);
  const recent: PlayerRating["recent"] = [...earlier, [at, after.points]];
  const rating = { ...old, ...after, listedAs: id, recent: recent.slice(-RACES_CHARTED) };
  return { rating, change: { before: before.points, after } };
}

/** Stores a rating and its row on the ladder. With no rating, it deletes both. */
export function saveRating(tx: Transaction, found: Found, puzzle: PuzzleName, rating?: PlayerRating): void {
  const { [puzzle]: old, ...others } = found.player.ratings;
  savePlayer(tx, found, { ratings: { ...others, ...rating && { [puzzle]: rating } } });
  listOnLadder(tx, puzzle, old, rating);
}

export async function noteChange(
  tx: Transaction,
  { id }: EndedMatch,
  index: number,
  change: RatingChange,
): Promise<void> {
  await changeMatch(tx, id, (stored) => {
    const changes = { ...stored.rated!.changes, [index]: change };
    return { ...stored, rated: { ...stored.rated!, changes } };
  });
}
