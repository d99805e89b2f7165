import { addMatch } from "../match/advance.ts";
import { newMatch, withResult } from "../match/match.ts";
import { type Computer, type Match, type Participant, type Progress, REPORTS } from "../match/records.ts";
import { matchIdOf } from "../store/games.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Format2Occupant, type Format2Progress, type Format2Room, FORMAT_2_REPORTS } from "./format2.ts";
import { type FormerSeat, type Room, ROOMS, type Seat } from "./records.ts";
import { emptyRoom } from "./room.ts";

/** Reads a room within a commit. One of format 2 is stored anew, and its latest round becomes a match. */
export async function loadRoom(tx: Transaction, code: string): Promise<Room | null> {
  const stored = await tx.get(ROOMS, [code]);
  if (stored?.format !== 2) return stored;

  const room = upgradedRoom(code, stored), match = matchOf(code, stored);
  tx.set(ROOMS, [code], room);
  if (!match) return room;
  addMatch(tx, match);
  for (const index of match.participants.keys()) await moveReport(tx, match, room.round, index);
  return room;
}

/** Format 2 had at most eight racers, so these checks and the room's fit in one commit. */
async function moveReport(tx: Transaction, match: Match, round: number, index: number): Promise<void> {
  const oldKey = [match.room, round, index], old = await tx.peek(FORMAT_2_REPORTS, oldKey);
  if (!old) return;
  tx.delete(FORMAT_2_REPORTS, oldKey);
  // A click since the upgrade has written a newer report, which does not know when its amount was first reached.
  const newer = await tx.get(REPORTS, [match.id, index]);
  const report = newer ?? { format: 3 as const, ...progressOf(old), inputs: [] };
  const reachedAt = report.amount === old.progress ? old.reachedAt : report.reachedAt;
  tx.set(REPORTS, [match.id, index], { ...report, reachedAt });
}

function upgradedRoom(code: string, old: Format2Room): Room {
  const { setup, used, receipts, keys, round, removed = [] } = old;
  const seats = old.seats.map((seat): Seat =>
    seat.player === null ? { ...computerOf(seat), ready: true, wins: seat.wins } : {
      kind: "person",
      seat: seat.seat,
      player: seat.player,
      ready: seat.ready,
      wins: seat.wins,
      satAt: used,
    }
  );

  // Format 2 forgot the seats of people who had gone, except in its latest round.
  let { lastSeat } = old;
  const gone = new Set([...round?.racers.flatMap(({ player }) => player ?? []) ?? [], ...removed]);
  for (const { player } of old.seats) gone.delete(player!);
  const formerSeats = [...gone].map((player): FormerSeat => {
    const seat = round?.racers.find((racer) => racer.player === player)?.seat ?? ++lastSeat;
    return { kind: "person", seat, player, ready: false, wins: 0, removed: removed.includes(player) };
  });

  const latest = { round: round?.number ?? 0, racing: round?.results === null };
  return { ...emptyRoom(code, setup, used), seats, formerSeats, lastSeat, ...latest, receipts, keys };
}

function matchOf(code: string, { round, seats, used }: Format2Room): Match | null {
  if (!round) return null;
  const participants = round.racers.map((racer): Participant => {
    const { seat, player, game } = racer, left = !seats.some((kept) => kept.seat === seat);
    return game
      ? { kind: "person", seat, player: player ?? "", game, ...left && { leftAt: used } }
      : computerOf(racer);
  });
  const { number, setup, seed, startsAt, results } = round;
  const match = newMatch({ id: matchIdOf(code, number), room: code, setup, seed, startsAt, participants });
  return results ? withResult({ ...match, dueAt: used }, results.map(progressOf), used) : match;
}

/** A computer's name was its number, and empty for the first. */
function computerOf({ seat, pace, name }: Format2Occupant): Computer {
  return { kind: "computer", seat, pace: pace!, number: Number(name || 1) };
}

function progressOf({ progress, ...rest }: Format2Progress): Progress {
  return { amount: progress, ...rest };
}
