import { peopleOf, placesOf } from "../match/match.ts";
import { changeMatch } from "../match/advance.ts";
import { type EndedMatch, MATCHES, type Participant } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { findPlayer, readPlayers, savePlayer } from "../store/players.ts";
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
  const contestants = await oneForEachPlayer(site, match, contestantsOf(match));
  for (const person of peopleOf(match)) {
    const own = contestants[person.index], rivals = contestants.filter((other) => other && other !== own);
    if (!own || rivals.length === 0 || match.rated.changes[person.index]) continue;
    const adjustment = adjustmentOf(own, rivals as Contestant[]);
    const recorded = await isWorthRecording(site, match, person.index);

    await unlessGone(site.store.transact(match.id, async (tx) => {
      if ((await tx.get(MATCHES, [match.id]))?.rated?.changes[person.index]) return;
      const change = await changeRating(tx, match, person.player, adjustment);
      if (!change) return;
      if (recorded) await saveRecording(tx, match, person, change.after);
      await changeMatch(tx, match.id, (stored) => {
        const changes = { ...stored.rated!.changes, [person.index]: change };
        return { ...stored, rated: { ...stored.rated!, changes } };
      });
    }));
  }
}

/** By participant. Whoever never came, or was too fast for a person, is left out. */
function contestantsOf({ participants, result: { progress } }: EndedMatch): (Contestant | null)[] {
  const places = placesOf(progress);
  return participants.map((participant, index) =>
    progress[index].absent || progress[index].held
      ? null
      : { rating: ratingOf(participant), place: places[index], isComputer: participant.kind === "computer" }
  );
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

/** Null for a player who has been erased. */
async function changeRating(
  tx: Transaction,
  { setup: { puzzle }, result: { endedAt } }: EndedMatch,
  id: string,
  adjustment: Adjustment,
): Promise<{ before: number; after: Rating } | null> {
  const found = await findPlayer(tx, id);
  if (!found) return null;
  const { ratings } = found.player, old: PlayerRating | undefined = ratings[puzzle];
  const before = old ?? NEWCOMER_RATING, after = adjusted(before, adjustment);
  const recent: PlayerRating["recent"] = [...old?.recent ?? [], [endedAt, after.points]];
  const rating = { ...after, listedAs: found.id, recent: recent.slice(-RACES_CHARTED) };

  savePlayer(tx, found, { ratings: { ...ratings, [puzzle]: rating } });
  listOnLadder(tx, puzzle, old, rating);
  return { before: before.points, after };
}
