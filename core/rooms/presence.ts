import * as v from "valibot";
import type { Hearing, Site } from "../play/context.ts";
import { ifWritable } from "../store/database.ts";
import type { Table } from "../store/table.ts";
import { GIVE_WAY_MS, type Heard, heardAt } from "./away.ts";
import type { Room } from "./records.ts";
import { isPlayNow, peopleIn } from "./room.ts";

/**
 * When each seat was last heard. A process knows that exactly for its own requests and streams, from memory. It stores
 * a whole room's times in one write, and only when one of them is 15 s behind, so a click adds no read and rarely a write.
 */

/** Other instances see a seat as away up to this much too early. */
const STORE_EVERY_MS = 15_000;
/** A room has a row for each instance that served it in the last ten minutes. This is more than there will be. */
const MOST_ROWS = 50;

const HeardSchema = v.object({ format: v.literal(3), heard: v.record(v.string(), v.number()) });

/** By room and instance: when that instance last heard each player. Each row has one writer, so none conflict. */
export const HEARD: Table<v.InferOutput<typeof HeardSchema>> = { name: "room-heard", schema: HeardSchema };

export async function readHeard(site: Site, room: Room): Promise<Heard> {
  const heard = new Map<string, number>();
  if (isPlayNow(room)) return heard;
  const rows = await site.store.list(HEARD, { prefix: [room.code] }, MOST_ROWS);
  const here = site.hearings.get(room.code), now = site.clock();
  const times = [
    ...rows.flatMap(({ value }) => Object.entries(value.heard)),
    ...here?.heard ?? [],
    ...here?.streams.keys().map((player) => [player, now] as const) ?? [],
  ];
  for (const [player, at] of times) heard.set(player, Math.max(at, heard.get(player) ?? 0));
  return heard;
}

/** Notes that players with seats in a room have been heard now. */
export async function hear(site: Site, code: string, players: readonly string[]): Promise<void> {
  const hearing = hearingOf(site, code), now = site.clock();
  for (const player of players) hearing.heard.set(player, now);
  if (players.every((player) => now < (hearing.stored.get(player) ?? 0) + STORE_EVERY_MS)) return;
  await site.sharedWork.gather(`heard ${code}`, null, () => storeHearing(site, code, hearing));
}

/** As `hear`, for those who have a seat in the room. One that was only just taken needs no write. */
export function hearSeats(site: Site, room: Room, isHeard: (player: string) => boolean): Promise<void> {
  const seats = isPlayNow(room) ? [] : peopleIn(room).filter(({ player }) => isHeard(player));
  if (seats.length === 0) return Promise.resolve();
  const { stored } = hearingOf(site, room.code);
  for (const seat of seats) if (seat.satAt) stored.set(seat.player, heardAt(room, seat, stored));
  return hear(site, room.code, seats.map(({ player }) => player));
}

/** Hears the seats whose streams this process holds open. */
export function hearStreams(site: Site, room: Room): Promise<void> {
  const streams = site.hearings.get(room.code)?.streams;
  return hearSeats(site, room, (player) => streams?.has(player) === true);
}

/** Counts a player as present until the function that it returns is called. */
export function holdPresent(site: Site, code: string, player: string): () => void {
  const { streams, heard } = hearingOf(site, code);
  streams.set(player, (streams.get(player) ?? 0) + 1);
  return () => {
    const others = streams.get(player)! - 1;
    if (others > 0) streams.set(player, others);
    else streams.delete(player);
    if (heard.has(player)) heard.set(player, site.clock());
  };
}

/** For players who have erased themselves. */
export async function forgetHeard(
  { store, hearings }: Site,
  code: string,
  players: readonly string[],
): Promise<void> {
  for (const player of players) hearings.get(code)?.heard.delete(player);
  await store.transact(`heard ${code}`, async (tx) => {
    for (const { key, value } of await tx.list(HEARD, { prefix: [code] }, MOST_ROWS)) {
      const kept = Object.entries(value.heard).filter(([player]) => !players.includes(player));
      tx.set(HEARD, key, { ...value, heard: Object.fromEntries(kept) });
    }
  });
}

/** Deletes the rows whose times are all ten minutes old. By then a seat gives way, just as if it had no stored time. */
export async function sweepHeard({ store, clock }: Site): Promise<void> {
  for await (const page of store.pages(HEARD)) {
    const old = page.filter(({ value }) =>
      !v.is(HeardSchema, value) || Object.values(value.heard).every((at) => at + GIVE_WAY_MS <= clock())
    );
    await store.transact(HEARD.name, (tx) => old.forEach(({ key }) => tx.delete(HEARD, key)));
  }
}

function hearingOf({ hearings }: Site, code: string): Hearing {
  const hearing = hearings.get(code) ?? { heard: new Map(), stored: new Map(), streams: new Map() };
  hearings.set(code, hearing);
  return hearing;
}

/** A write that fails is not tried again for 15 s. It must not fail the request that happened to cause it. */
async function storeHearing({ store, clock }: Site, code: string, hearing: Hearing): Promise<void> {
  for (const [player, at] of hearing.heard) if (at + GIVE_WAY_MS <= clock()) hearing.heard.delete(player);
  hearing.stored = new Map(hearing.heard);
  const row = { format: 3 as const, heard: Object.fromEntries(hearing.heard) };
  await ifWritable(store.transact(`heard ${code}`, (tx) => tx.set(HEARD, [code, store.instance], row)));
}
