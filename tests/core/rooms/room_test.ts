import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withResult } from "../../../core/match/match.ts";
import { PACES } from "../../../core/match/paces.ts";
import type { Match } from "../../../core/match/records.ts";
import { newCode, readCode } from "../../../core/rooms/code.ts";
import { act, newRoom, type RoomAction } from "../../../core/rooms/act.ts";
import { DEFAULT_OPTIONS } from "../../../core/rooms/options.ts";
import type { Room } from "../../../core/rooms/records.ts";
import { hostOf, peopleIn } from "../../../core/rooms/room.ts";
import { afterMatch } from "../../../core/rooms/rounds.ts";
import { anyProgress, race } from "../../support/matches.ts";

const anyAction: fc.Arbitrary<RoomAction | { type: "end" }> = fc.oneof(
  { weight: 3, arbitrary: fc.constant({ type: "join" } as const) },
  { weight: 4, arbitrary: fc.constant({ type: "ready" } as const) },
  {
    weight: 3,
    arbitrary: fc.constantFrom("wait", "leave", "start", "host", "end").map((type) => ({ type })),
  },
  fc.constantFrom(...PACES).map((pace) => ({ type: "add", pace } as const)),
  fc.integer({ min: 1, max: 9 }).map((seat) => ({ type: "remove", seat } as const)),
  fc.constant({ type: "set", setup: race({ game: "lines" }) } as const),
);

const allSeats = (room: Room) => [...room.seats, ...room.formerSeats];
const winsIn = (room: Room) => allSeats(room).reduce((sum, { wins }) => sum + wins, 0);
const winsOf = (room: Room, player: string) =>
  [...peopleIn(room), ...room.formerSeats].find((seat) => seat.player === player)?.wins ?? 0;

Deno.test("whatever anyone does, a room keeps its rules", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(..."aaaabbcdefghij"), anyAction), {
    maxLength: 80,
    size: "max",
  });
  let rounds = 0;
  fc.assert(
    fc.property(steps, fc.array(anyProgress, { minLength: 8, maxLength: 8 }), (steps, progress) => {
      let room = newRoom("CODE", race({ game: "link" }), DEFAULT_OPTIONS, "a", 0),
        secrets = 0,
        now = 0,
        latest: Match | undefined;
      for (const [player, action] of steps) {
        const before = room;
        if (action.type === "end") {
          if (!latest) continue;
          const ended = withResult(latest, progress.slice(0, latest.participants.length), now);
          room = afterMatch(room, ended);
          assert.ok([0, 1].includes(winsIn(room) - winsIn(before)) && !room.racing);
          assert.ok(afterMatch(room, ended) === room, "Hearing of an end twice counts one win");
          continue;
        }
        const acted = act(before, player, action, {
          now: ++now,
          heard: new Map(),
          newSecret: () => `${++secrets}`,
        });
        room = acted.room;
        const people = peopleIn(room), known = [...people, ...room.formerSeats];
        assert.ok(room.seats.length <= 8);
        assert.equal(new Set(allSeats(room).map(({ seat }) => seat)).size, allSeats(room).length);
        assert.equal(new Set(known.map(({ player }) => player)).size, known.length);
        assert.equal(winsOf(room, player), winsOf(before, player));
        if (["start", "add", "remove", "set"].includes(action.type) && hostOf(before) !== player) {
          assert.ok(room === before);
        }
        if (before.racing) assert.ok(!acted.match && room.seats.length <= before.seats.length);
        if (["add", "join"].includes(action.type)) assert.ok(!acted.match);
        if (action.type === "ready" && room !== before && !acted.match) {
          assert.ok(room.seats.length < 2 || people.some(({ ready }) => !ready));
        }
        if (!acted.match) continue;

        rounds++;
        const { participants, startsAt } = latest = acted.match;
        const willing = room.seats.filter((seat) =>
          seat.kind === "computer" || before.seats.find((old) => old.seat === seat.seat)?.ready ||
          seat.player === player && ["ready", "start"].includes(action.type)
        );
        assert.deepEqual(participants.map(({ seat }) => seat), willing.map(({ seat }) => seat));
        assert.ok(
          room.seats.length >= 2 && (action.type === "start" || participants.length === room.seats.length),
        );
        assert.ok(participants.some(({ kind }) => kind === "person"));
        assert.deepEqual([startsAt, room.round, room.racing], [now + 3000, before.round + 1, true]);
      }
    }),
    { seed: 14, numRuns: 500 },
  );
  assert.ok(rounds > 100, `only ${rounds} rounds were tried`);
});

Deno.test("a code reads back in either case, and has no letter that looks like a digit", () => {
  for (let i = 0; i < 200; i++) {
    const code = newCode();
    assert.match(code, /^[^01ILO]{8}$/);
    assert.equal(readCode(`${code.toLowerCase()}。`), code);
  }
});
