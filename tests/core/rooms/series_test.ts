import assert from "node:assert/strict";
import { serialize } from "node:v8";
import * as fc from "fast-check";
import { newSecret } from "../../../core/base/ids.ts";
import { withResult } from "../../../core/match/match.ts";
import type { Progress } from "../../../core/match/records.ts";
import { act, actOnRound, newRoom, type RoomAction } from "../../../core/rooms/act.ts";
import { aliasesIn, twinNumbers } from "../../../core/rooms/names.ts";
import { DEFAULT_OPTIONS } from "../../../core/rooms/options.ts";
import type { Room } from "../../../core/rooms/records.ts";
import { afterMatch } from "../../../core/rooms/rounds.ts";
import { roomSceneOf } from "../../../core/rooms/scene.ts";
import { seatsNear } from "../../../core/rooms/party.ts";
import { CATALOGUES } from "../../../views/ui.ts";
import { anyProgress, race } from "../../support/matches.ts";

const moment = { now: 0, heard: new Map(), newSecret };
const after = (room: Room, player: string, action: RoomAction) => act(room, player, action, moment).room;

function partyOf(players: string[], rounds = 1) {
  const options = { ...DEFAULT_OPTIONS, seats: 100, rounds, play: false };
  const empty = newRoom("CODE", race({ game: "link" }), options, "host", 0);
  return players.reduce((room, player) => after(room, player, { type: "join" }), empty);
}

const isAhead = (all: Progress[], a: number, b: number) =>
  all[a].amount !== all[b].amount
    ? all[a].amount > all[b].amount
    : all[a].reachedAt !== all[b].reachedAt
    ? all[a].reachedAt < all[b].reachedAt
    : a < b;

Deno.test("places count those ahead, points count those behind, and a series' tie goes to its last round", () => {
  const anySeries = fc.tuple(fc.integer({ min: 2, max: 100 }), fc.constantFrom(1, 3, 5)).chain((
    [racers, rounds],
  ) =>
    fc.tuple(
      fc.constant(rounds),
      fc.array(fc.array(anyProgress, { minLength: racers, maxLength: racers }), {
        minLength: 6,
        maxLength: 6,
      }),
    )
  );
  let ties = 0;
  fc.assert(
    fc.property(anySeries, ([rounds, results]) => {
      const indexes = [...results[0].keys()];
      let room = partyOf(indexes.map((i) => `p${i}`), rounds), points = indexes.map(() => 0);
      for (const [round, all] of results.entries()) {
        const begun = act(room, "host", { type: "start" }, moment), match = withResult(begun.match!, all, 0);
        room = afterMatch(begun.room, match);
        const state = {
          ...moment,
          room,
          latest: { match, deal: null, reports: [] },
          names: new Map(),
          phrases: [],
        };
        const { seats, standings } = roomSceneOf(state, null);

        const places = indexes.map((own) => 1 + indexes.filter((rival) => isAhead(all, rival, own)).length);
        const scored = indexes.map((i) => all[i].amount > 0);
        points = indexes.map((i) =>
          (round % rounds ? points[i] : 0) + (scored[i] ? all.length - places[i] : 0)
        );
        assert.deepEqual(seats.map(({ racer }) => racer!.place), places);
        assert.deepEqual(seats.map(({ points }) => points), points);

        const isOver = rounds > 1 && (round + 1) % rounds === 0,
          order = standings.map(({ seat }) => seat - 1);
        for (const [rank, behind] of order.slice(1).entries()) {
          const ahead = order[rank], lead = isOver ? points[ahead] - points[behind] : 0;
          assert.ok(lead > 0 || lead === 0 && places[ahead] < places[behind]);
          ties += Number(isOver && lead === 0);
        }

        for (const index of [order[0], order[order.length >> 1], order.at(-1)!]) {
          const near = seatsNear(roomSceneOf(state, `p${index}`)).map(({ rank }) => rank),
            own = order.indexOf(index);
          const wanted = [0, 1, 2, own - 1, own, own + 1].filter((rank) => rank in order);
          assert.ok(
            wanted.every((rank) => near.includes(rank)) && new Set(near).size === near.length &&
              near.length <= 6,
          );
        }
      }
    }),
    { seed: 25, numRuns: 25 },
  );
  assert.ok(ties > 20, `only ${ties} ties were tried`);
});

Deno.test("a party and its match fit KV's 64 KiB, however many pass through", () => {
  const newPlayers = (count: number) => Array.from({ length: count }, newSecret), removed = newPlayers(200);
  let room = partyOf([]);
  for (const player of removed) {
    room = after(room, player, { type: "join" });
    room = after(room, "host", { type: "remove", seat: room.lastSeat });
  }
  let { room: racing, match } = act(
    after(room, "first", { type: "join" }),
    "host",
    { type: "start" },
    moment,
  );
  for (const [i, player] of newPlayers(400).entries()) {
    racing = after(racing, player, { type: "join" });
    match = actOnRound(racing, player, { type: "join" }, moment)?.(match!) ?? match;
    if (i < 300) racing = after(racing, player, { type: "leave" });
  }
  const at = Date.now() + 0.5;
  const progress = { amount: 48, reachedAt: at, finishedAt: at, cleared: true, cells: "", cols: 12 };
  const ended = withResult(
    match!,
    match!.participants.map(() => ({ ...progress, replay: newSecret(), inputs: [`end ${at}`] })),
    at,
  );
  const done = afterMatch(racing, ended);
  assert.equal(done.seats.length, 100);
  const stored = {
    ...done,
    seats: done.seats.map((seat) => ({ ...seat, satAt: at })),
    formerSeats: done.formerSeats.map((seat) => ({ ...seat, satAt: at })),
  };
  for (const record of [stored, ended]) {
    assert.ok(serialize(record).length < 60_000, `${serialize(record).length} bytes`);
  }
  const emptied = { ...done, seats: [] };
  assert.ok(removed.every((player) => after(emptied, player, { type: "join" }) === emptied));
});

Deno.test("no two seats get one generated name, in any language", () => {
  const aliases = Array.from({ length: 900 }, (_, i) => aliasesIn("ABCD2345")(i + 1));
  for (const { rooms } of Object.values(CATALOGUES)) {
    const names = aliases.map((alias) => `${rooms.party.alias(alias)} ${alias.number}`);
    assert.equal(new Set(names).size, 900);
    assert.doesNotMatch(names.join(), /undefined/);
  }
});

Deno.test("names that look alike get numbers, and none that someone has typed", () => {
  const names = ["Ann", "ann", "Ann 2", "Аnn", "", "", "A\u200dnn", "Ann 2", "Lan", "Lân"];
  assert.deepEqual([...twinNumbers(new Map(names.entries())).values()], [1, 3, 1, 4, 1, 1, 5, 2, 1, 1]);
});
