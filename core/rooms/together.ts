import { isPerson, withForfeits, withLatecomer } from "../match/match.ts";
import type { Match, Participant } from "../match/records.ts";
import { seenBy } from "../match/together/link.ts";
import { addressOf, pairsSince } from "../match/together/partners.ts";
import type { GameRecord } from "../store/games.ts";
import type { Room } from "./records.ts";
import { peopleIn } from "./room.ts";
import { participantOf, type Situation } from "./rounds.ts";
import { personOf, type RoomState } from "./state.ts";

/** What differs in a room whose people clear one board together. */

/** A partner who has not clicked for this long is told what the others have done since. */
const BREAK_MS = 60_000;

/** Makes the match's people those who have a seat now. Someone who comes back gets their old place, with its pairs. */
export function withSeatsOf(room: Room, before: Match, { now, newSecret }: Omit<Situation, "heard">): Match {
  if (before.result) return before;
  const hasSeat = (one: Participant): boolean => room.seats.some(({ seat }) => seat === one.seat);
  const participants = before.participants.map((one) => {
    if (!isPerson(one) || !hasSeat(one)) return one;
    const { leftAt: _, ...present } = one;
    return present;
  });
  const gone = participants.filter((one) => !hasSeat(one)).map(({ seat }) => seat);
  return peopleIn(room).reduce(
    (match, seat) => withLatecomer(match, participantOf(seat, newSecret), now),
    withForfeits({ ...before, participants }, gone, now),
  );
}

interface Place {
  /** The id in the partner's own address. */
  readonly id: string;
  readonly index: number;
  readonly game: GameRecord;
}

/** A player's place at the board under way, with the game as they see it. */
export function placeOf(state: RoomState, player: string | null): Place | null {
  const place = storedPlaceOf(state, player);
  return place && { ...place, game: seenBy(place.game, place.index) };
}

function storedPlaceOf(state: RoomState, player: string | null): Place | null {
  if (typeof state.latest?.board !== "object") return null;
  const { match, board } = state.latest, person = personOf(state, player);
  if (!person || !board.partners![person.index]) return null;
  return { id: addressOf(match, person), index: person.index, game: board };
}

/** After a break: the pairs that each of the others has taken since the player's last click. */
export function meanwhileOf(state: RoomState, player: string | null): { seat: number; pairs: number }[] {
  const place = storedPlaceOf(state, player), partners = place?.game.partners;
  if (!place || !partners || state.now < partners[place.index].actedAt + BREAK_MS) return [];
  return pairsSince(place.game, place.index).map((pairs, index) => ({ seat: partners[index].seat, pairs }))
    .filter(({ pairs }) => pairs > 0);
}
