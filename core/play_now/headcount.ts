import type { Reaction, Site } from "../play/context.ts";
import { PUZZLE_NAMES, type PuzzleName } from "../puzzles.ts";
import { BOARD_FETCH_MS } from "../rooms/away.ts";
import { ROOMS } from "../rooms/records.ts";
import { isWaitingAt } from "../rooms/waiting.ts";
import type { GameRecord } from "../store/games.ts";
import type { Key } from "../store/table.ts";
import { QUEUE, QUEUE_KEY, RACING_UNTIL } from "./records.ts";

/** How many people are in each puzzle's Play now at this moment. Recordings and computers are never counted. */

/** The count stops here, so that it is one small read. */
export const MOST_COUNTED = 500;

export type Playing = Readonly<Record<PuzzleName, number>>;

export async function peoplePlaying({ store, clock }: Site): Promise<Playing> {
  const now = clock(), [queue] = await store.getMany(QUEUE, [QUEUE_KEY]);
  // The queue does not hear of those who leave, so the rooms themselves are counted.
  const listed = queue?.value.rooms.filter(({ endsAt }) => endsAt > now) ?? [];
  const rooms = await store.getMany(ROOMS, listed.map(({ code }) => [code]));

  const counts = await Promise.all(PUZZLE_NAMES.map(async (puzzle) => {
    const racing = await store.list(RACING_UNTIL, { prefix: [puzzle], after: [puzzle, now] }, MOST_COUNTED);
    const waiting = rooms.flatMap(({ value }) =>
      value.format === 3 && value.setup.puzzle === puzzle && isWaitingAt(value, now) ? value.seats : []
    );
    return [puzzle, Math.min(MOST_COUNTED, racing.length + waiting.length)];
  }));
  return Object.fromEntries(counts);
}

/** The key changes only when a racer arrives, finishes or gets a last call, so an ordinary click writes nothing. */
export const noteRacing: Reaction = (tx, { before, game }) => {
  if (!game.match?.playNow) return;
  const was = before && racingKey(before), is = racingKey(game);
  if (was?.join() === is?.join()) return;
  if (was) tx.delete(RACING_UNTIL, was);
  if (is) tx.set(RACING_UNTIL, is, { format: 3 });
};

function racingKey({ puzzle, finished, unseen, schedule, replay }: GameRecord): Key | null {
  const { startsAt, endsAt } = schedule!;
  return finished ? null : [puzzle, unseen ? Math.min(endsAt, startsAt + BOARD_FETCH_MS) : endsAt, replay];
}
