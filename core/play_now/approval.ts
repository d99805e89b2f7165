import { changeMatch } from "../match/advance.ts";
import { peopleOf } from "../match/match.ts";
import { type EndedMatch, MATCHES, type RatingChange } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { GAMES } from "../store/games.ts";
import { findPlayer, type Found, readPlayers } from "../store/players.ts";
import type { Approval, PlayerRating } from "../store/ratings.ts";
import type { Transaction } from "../store/transaction.ts";
import { adjustmentOf, type Contestant } from "./rating.ts";
import { afterRace, contestantOf, contestantsOf, noteChange, saveRating } from "./results.ts";

/** Rates a held race when the owner approves it, and takes that back on an undo. The rivals' ratings never move. */

/** How many of a player's latest approvals can be taken back. They are in the player's record, which must stay small. */
const APPROVALS_KEPT = 100;

/** For the races that the owner approved before their match had ended. */
export async function rateApprovedRacers(site: Site, match: EndedMatch): Promise<void> {
  for (const { game, index } of peopleOf(match)) {
    if (match.result.progress[index].held) await followApproval(site, game);
  }
}

/** Makes the racer's rating agree with whether their game is held. It is safe to repeat. */
export async function followApproval(site: Site, id: string): Promise<void> {
  await unlessGone(site.store.transact(id, async (tx) => {
    const game = await tx.get(GAMES, [id]);
    if (!game || game.format === 1 || !game.match?.rated) return;
    const { index } = game.match, stored = await tx.get(MATCHES, [game.match.id]);
    if (!stored?.result?.progress[index].held) return;
    const match = { ...stored, result: stored.result }, found = await findPlayer(tx, game.player);
    const isRated = index in match.rated!.changes;
    if (!found || isRated === !game.held) return;

    if (game.held) return await takeBack(tx, match, index, found);
    const change = await rateApproved(site, tx, match, index, found);
    if (change) await noteChange(tx, match, index, change);
  }));
}

/** Null if nobody else counts in the race, or if the racer has merged with a rival who counts for them both. */
async function rateApproved(
  site: Site,
  tx: Transaction,
  match: EndedMatch,
  index: number,
  found: Found,
): Promise<RatingChange | null> {
  const contestants = await contestantsOf(site, match), { puzzle } = match.setup;
  const counted = peopleOf(match).filter(({ index }) => contestants[index] || match.rated!.changes[index]);
  const players = await readPlayers(tx, counted.map(({ player }) => player));
  const rivals = contestants.filter((rival): rival is Contestant => rival !== null);
  if (rivals.length === 0 || [...players.values()].some(({ id }) => id === found.id)) return null;

  const adjustment = adjustmentOf(contestantOf(match, index), rivals), { mu, sigmaFactor } = adjustment;
  const { rating, change } = afterRace(found, match, adjustment);
  const points = change.after.points - change.before, [at] = rating.recent.at(-1)!;
  const approvals = [...rating.approvals ?? [], { match: match.id, at, mu, sigmaFactor, points }];
  saveRating(tx, found, puzzle, { ...rating, approvals: approvals.slice(-APPROVALS_KEPT) });
  return change;
}

async function takeBack(tx: Transaction, match: EndedMatch, index: number, found: Found): Promise<void> {
  const { puzzle } = match.setup, rating: PlayerRating | undefined = found.player.ratings[puzzle];
  // There is none if a merge has since kept the other player's rating, which this race never changed.
  const approval = rating?.approvals?.find((approval) => approval.match === match.id);
  if (rating && approval) saveRating(tx, found, puzzle, without(rating, approval));
  await changeMatch(tx, match.id, (stored) => {
    const { [index]: _, ...changes } = stored.rated!.changes;
    return { ...stored, rated: { ...stored.rated!, changes } };
  });
}

/** Later races keep their changes. Undefined if this was the player's only race. */
function without(rating: PlayerRating, approval: Approval): PlayerRating | undefined {
  if (rating.races === 1) return undefined;
  const pointsBefore = (points: number): number => Math.max(0, points - approval.points);
  const charted = rating.recent.findLastIndex(([at]) => at === approval.at);
  const recent = rating.recent.flatMap(([at, points], i): PlayerRating["recent"] =>
    i === charted ? [] : [[at, i < charted ? points : pointsBefore(points)]]
  );
  const points = pointsBefore(rating.points);
  return {
    ...rating,
    mu: rating.mu - approval.mu,
    sigma: rating.sigma / approval.sigmaFactor,
    points,
    races: rating.races - 1,
    // The ladder reads the time of the latest race from here, so it is never empty.
    recent: recent.length > 0 ? recent : [[approval.at, points]],
    approvals: rating.approvals!.filter((other) => other !== approval),
  };
}
