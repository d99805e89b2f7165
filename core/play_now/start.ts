import { newPublicId, newSecret } from "../base/ids.ts";
import { Random } from "../base/random.ts";
import { addMatch } from "../match/advance.ts";
import { isBattle } from "../match/battle/kind.ts";
import { newMatch, timeLimitOf } from "../match/match.ts";
import type { Computer, Person, Recording } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { idsIn } from "../players/identity.ts";
import { type Room, ROOMS, type Seat } from "../rooms/records.ts";
import { COUNTDOWN_MS, peopleIn } from "../rooms/room.ts";
import { loadRoom } from "../rooms/upgrade.ts";
import { isWaitOver } from "../rooms/waiting.ts";
import { matchIdOf } from "../store/games.ts";
import { readPlayers } from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { findDeal, noteRaceOn, recordingsFor } from "./deals.ts";
import { fillSeats } from "./matching.ts";
import { DEAL_LIFETIME_MS } from "./records.ts";

/** If nobody has looked at a room for this long after its wait, everyone has gone, and there is no race. */
const ABANDONED_MS = 60_000;
/** In a burst many rooms want the same deal, and their commits conflict. After this many tries a room takes a fresh one. */
const TRIES_FOR_A_DEAL = 4;

/** Ends a room's wait: chooses the deal, fills the empty seats, and begins the match, all in one commit. */
export function startRace(site: Site, { code }: Room): Promise<void> {
  return site.store.transact(code, async (tx) => {
    const room = await loadRoom(tx, code), now = site.clock();
    if (!room || !isWaitOver(room, now)) return;
    const players = await readPlayers(site.store, peopleIn(room).map(({ player }) => player));
    const seats = now > room.waitEndsAt! + ABANDONED_MS
      ? []
      : peopleIn(room).filter(({ player }) => players.get(player)!.id && !players.get(player)!.banned);

    const ids = [...players.values()].flatMap(idsIn);
    if (seats.length === 0) tx.set(ROOMS, [code], { ...room, seats });
    else await begin(site, tx, { ...room, seats }, ids, now);
  });
}

/** `ids` holds every id that the room's people have had. */
async function begin(
  site: Site,
  tx: Transaction,
  room: Room,
  ids: readonly string[],
  now: number,
): Promise<void> {
  const { code, setup } = room, people = peopleIn(room), ratings = people.map(({ rating }) => rating!);
  // A battle is not rated, and a recording could not suffer its items. So it always has a fresh deal.
  const random = Random.fromSeed(newSecret()), isRated = !isBattle(setup);
  const looksForDeal = isRated && tx.attempt < TRIES_FOR_A_DEAL;
  const deal = looksForDeal ? await findDeal(tx, setup.puzzle, ids, random, now) : null;
  const { recordings, levels } = fillSeats(
    ratings,
    deal ? await recordingsFor(site, deal, ratings) : [],
    random,
  );

  let { lastSeat } = room;
  const recorded = recordings.map(({ player, game, rating }): Recording => {
    return { kind: "recording", seat: ++lastSeat, player, game, rating };
  });
  const computers = levels.map((pace): Computer => ({ kind: "computer", seat: ++lastSeat, pace, number: 1 }));
  const racers = people.map(({ seat, player, rating }): Person => {
    return { kind: "person", seat, player, game: newSecret(), ...isRated && { rating } };
  });
  const rivals = [...recorded, ...computers], participants = [...racers, ...rivals];
  const match = newMatch({
    id: matchIdOf(code, 1),
    room: code,
    setup,
    seed: deal?.seed ?? newSecret(),
    // After a restart the countdown may be over already, and the race must still have its whole time.
    startsAt: Math.max(room.waitEndsAt! + COUNTDOWN_MS, now),
    participants,
    playNow: true,
    ...isRated && {
      rated: {
        deal: deal?.id ?? newPublicId(),
        retiresAt: deal?.retiresAt ?? now + DEAL_LIFETIME_MS,
        fresh: !deal,
        changes: {},
      },
    },
  });

  const seats: Seat[] = [
    ...room.seats,
    ...rivals.map((rival) => ({ ...rival, ready: true, wins: 0 } as const)),
  ];
  tx.set(ROOMS, [code], { ...room, seats, lastSeat, round: 1, racing: true, used: now });
  addMatch(tx, match);
  if (deal) noteRaceOn(tx, deal, people.map(({ player }) => player), timeLimitOf(match));
}
