import type { Reaction, Site } from "../play/context.ts";
import { addGame } from "../play/create.ts";
import { takeInputs } from "../play/inputs.ts";
import { unlessGone } from "../play/gone.ts";
import { loadGame } from "../play/records.ts";
import { rulesOf } from "../puzzles.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import type { Transaction } from "../store/transaction.ts";
import { deliveriesFor } from "./battle/attacks.ts";
import { type IndexedPerson, inputsFor, peopleOf, timeLimitOf } from "./match.ts";
import { progressOf, startedState } from "./progress.ts";
import { LATEST_REPORTER, type Match, type Progress, type Report, REPORTS } from "./records.ts";
import { closingTime, followedMatch, type MatchState } from "./state.ts";

/** A match sends inputs to its people's games, and the games send reports back. */

/** Writes the game's report in the game's own commit, after a move, an end, an input or the player's arrival. */
export const reportProgress: Reaction = async (tx, { before, game, events }, site) => {
  if (
    !game.match || events.length === 0 && before?.inputs === game.inputs && before?.unseen === game.unseen
  ) return;
  // The match of a shared board reads the game itself.
  if (game.partners) return;
  const rules = rulesOf(game), { id, index } = game.match, amount = rules.standing(game.state).progress;
  const gained = !before || rules.standing(before.state).progress !== amount;
  // The last report tells when this amount was reached. A feed's copy saves a read, if it has the same amount and
  // inputs: only an input takes progress back, so that copy cannot be from an earlier time at this amount.
  const followed = followedMatch(site, id)?.reports[index];
  const isLatest = followed?.amount === amount && followed.inputs.length === (before?.inputs?.length ?? 0);
  // No version check is needed: only this game's commits write this key.
  const last = gained ? null : isLatest ? followed : await tx.peek(REPORTS, [id, index]);
  saveReport(tx, id, index, reportOf(game, last));
};

/** The people whose games must be made, given an input, or closed. */
export function gamesBehind(state: MatchState, now: number): IndexedPerson[] {
  const closesAt = closingTime(state);
  return peopleOf(state.match).filter((person) => {
    const report = state.reports[person.index];
    const withdrew = state.match.playNow && person.leftAt !== undefined && now >= state.match.startsAt;
    if (!report || (now >= closesAt || withdrew) && report.finishedAt === null) return true;
    if (deliveriesFor(state.match, state.reports, person.index).length > 0) return true;
    return inputsFor(state.match, person, closesAt, now).some(({ id }) => !report.inputs.includes(id));
  });
}

/** Makes a person's game, or gives it the inputs that it lacks. It is safe to repeat, on any instance. */
export function updateGame(site: Site, state: MatchState, person: IndexedPerson, now: number): Promise<void> {
  const { match, deal, reports } = state, { game: id, player, index } = person;
  const inputs = [
    ...inputsFor(match, person, closingTime(state), now),
    ...deliveriesFor(match, reports, index),
  ];

  return site.store.transact(id, async (tx) => {
    const stored = await unlessGone(tx.get(GAMES, [id]).then((game) => game ?? "absent" as const));
    if (stored === "absent" && !reports[index]) {
      const origin = originOf(match, index);
      await addGame(site, tx, {
        id,
        player,
        now,
        opening: { ...match.setup, state: deal!.opening, ...origin },
      });
      return;
    }

    const game = await unlessGone(
      loadGame(site, tx, id).then((before) => takeInputs(site, tx, { id, before }, inputs, now)),
    );
    const last = await unlessGone(tx.peek(REPORTS, [match.id, index])) ?? { ...deal!.start, inputs: [] };
    // A game that is gone or damaged ends where it stood, so that it does not hold up the others.
    const taken = [...new Set([...last.inputs, ...inputs.map(({ id }) => id)])];
    const abandoned = { ...last, finishedAt: last.finishedAt ?? now, inputs: taken };
    saveReport(tx, match.id, index, game ? reportOf(game, last) : { format: 3, ...abandoned });
  });
}

function originOf(match: Match, index: number): Partial<GameRecord> {
  const { id, room, startsAt, playNow, rated } = match, endsAt = timeLimitOf(match);
  return {
    match: { id, index, room, ...playNow && { playNow }, ...rated && { rated: true } },
    schedule: { startsAt, endsAt, shownFrom: endsAt },
    ...rated && { seal: { id: rated.deal, until: rated.retiresAt } },
    ...playNow && { unseen: true },
  };
}

function reportOf(game: GameRecord, last: Progress | null): Report {
  const { startsAt } = game.schedule!, { replay, inputs = [] } = game;
  const waits = rulesOf(game).standing(game.state).status === "ready";
  const state = waits ? startedState(game, game.state, startsAt) : game.state;
  const progress = progressOf(game, state, Math.max(game.touched, startsAt), last);
  // An approved game stays held in its match, so that an approval never changes how the rivals are rated.
  const held = game.held === undefined ? undefined : true;
  const flags = { forfeited: game.notes.at(-1)?.[1] === "resign", absent: game.unseen, held };
  return { format: 3, ...progress, ...game.match!.playNow && flags, replay, inputs };
}

export function saveReport(tx: Transaction, match: string, index: number, report: Report): void {
  tx.set(REPORTS, [match, index], report);
  if (tx.canBeWatched) tx.set(LATEST_REPORTER, [match], { format: 3, instance: tx.instance });
}
