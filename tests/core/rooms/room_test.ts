import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../core/base/random.ts";
import { rulesOf } from "../../../core/puzzles.ts";
import { newCode, readCode } from "../../../core/rooms/code.ts";
import { framesOf } from "../../../core/rooms/computer.ts";
import { type Pace, PACES, type Round, type Track } from "../../../core/rooms/records.ts";
import { act, isRacing, newRoom, type RoomAction, settle } from "../../../core/rooms/room.ts";
import { endOf, ranking } from "../../../core/rooms/round.ts";
import { readRace } from "../../../core/rooms/setup.ts";

const SEEDED = { seed: 14, numRuns: 500 };
const race = (fields: Record<string, string>) => readRace(new Map(Object.entries(fields)), []);
const LINK = race({ game: "link" }), GOAL = 4;

const anyAction: fc.Arbitrary<RoomAction | { type: "end" }> = fc.oneof(
  { weight: 3, arbitrary: fc.constant({ type: "join", name: "A" } as const) },
  { weight: 4, arbitrary: fc.constant({ type: "ready", name: "" } as const) },
  {
    weight: 3,
    arbitrary: fc.constantFrom("wait", "leave", "start", "host", "end").map((type) => ({ type })),
  },
  fc.constantFrom(...PACES).map((pace) => ({ type: "add", pace } as const)),
  fc.integer({ min: 1, max: 9 }).map((seat) => ({ type: "remove", seat } as const)),
  fc.constant({ type: "set", setup: race({ game: "lines" }) } as const),
);

const anyTrack: fc.Arbitrary<Track> = fc.tuple(fc.nat(GOAL), fc.nat(20), fc.boolean()).map(
  ([progress, tens, resigned]) => {
    const cleared = progress === GOAL, reachedAt = tens * 10_000;
    const finishedAt = cleared ? reachedAt : resigned ? reachedAt + 5000 : null;
    return { progress, reachedAt, finishedAt, cleared, cells: "", cols: 1, replay: null };
  },
);
const anyTracks = fc.array(anyTrack, { minLength: 1, maxLength: 8 });

function roundOf(setup = LINK, seed = "", pace: Pace | null = null): Round {
  const racers = [{ seat: 1, name: "", player: null, pace, game: null }];
  return { number: 1, setup, seed, startsAt: 0, racers, results: null };
}

Deno.test("whatever anyone does, a room keeps its rules", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(..."aaaabbcdefghij"), anyAction), {
    maxLength: 80,
    size: "max",
  });
  let rounds = 0;
  fc.assert(
    fc.property(steps, fc.array(anyTrack, { minLength: 8, maxLength: 8 }), (steps, tracks) => {
      let room = newRoom(LINK, "a", "A", 0), secrets = 0, now = 0;
      for (const [player, action] of steps) {
        const before = room,
          wins = ({ seats }: typeof room) => seats.reduce((sum, { wins }) => sum + wins, 0);
        if (action.type === "end") {
          if (isRacing(room)) room = settle(room, tracks.slice(0, room.round!.racers.length), now);
          assert.ok([0, 1].includes(wins(room) - wins(before)) && !isRacing(room));
          continue;
        }
        room = act(before, player, action, { now: ++now, newSecret: () => `${++secrets}` });
        const people = room.seats.filter(({ pace }) => !pace), host = before.seats.find(({ pace }) => !pace);
        assert.ok(room.seats.length <= 8);
        assert.equal(new Set(room.seats.map(({ seat }) => seat)).size, room.seats.length);
        assert.equal(new Set(people.map(({ player }) => player)).size, people.length);
        if (["start", "add", "remove", "set"].includes(action.type) && host?.player !== player) {
          assert.ok(room === before);
        }
        if (isRacing(before)) {
          assert.ok(room.round === before.round && room.seats.length <= before.seats.length);
        }
        if (!isRacing(room)) {
          assert.ok(room.seats.length < 2 || people.length === 0 || people.some(({ ready }) => !ready));
        }
        if (room.round === before.round) continue;

        rounds++;
        const { racers, startsAt, number } = room.round!;
        const willing = room.seats.filter(({ seat, pace, player: sitter }) =>
          pace || before.seats.find((old) => old.seat === seat)?.ready ||
          sitter === player && ["ready", "start"].includes(action.type)
        );
        assert.deepEqual(racers.map(({ seat }) => seat), willing.map(({ seat }) => seat));
        assert.ok(room.seats.length >= 2 && (action.type === "start" || racers.length === room.seats.length));
        assert.ok(racers.some(({ game }) => game) && racers.every(({ game, pace }) => !game !== !pace));
        assert.deepEqual([startsAt, number], [now + 3000, (before.round?.number ?? 0) + 1]);
      }
    }),
    SEEDED,
  );
  assert.ok(rounds > 100, `only ${rounds} rounds were tried`);
});

Deno.test("places go by time of clearing, then by progress, then to whoever was there first", () => {
  const beats = (a: Track, b: Track) =>
    a.cleared || b.cleared
      ? a.cleared && (!b.cleared || a.finishedAt! < b.finishedAt!)
      : a.progress > b.progress || a.progress === b.progress && a.reachedAt < b.reachedAt;
  fc.assert(
    fc.property(anyTracks, (tracks) => {
      const lanes = ranking(tracks);
      assert.deepEqual(lanes.toSorted(), [...tracks.keys()]);
      lanes.forEach((lane, i) =>
        assert.ok(lanes.slice(i).every((later) => !beats(tracks[later], tracks[lane])))
      );
    }),
    SEEDED,
  );
});

Deno.test("a round ends at the first second at which a rule ends it", () => {
  fc.assert(
    fc.property(anyTracks, (tracks) => {
      const isOver = (at: number) =>
        at >= 180_000 || tracks.every(({ finishedAt }) => finishedAt !== null && finishedAt <= at) ||
        tracks.some(({ cleared, finishedAt }) => cleared && at - finishedAt! >= 30_000);
      let at = 0;
      while (!isOver(at)) at += 1000;
      assert.equal(endOf(roundOf(), tracks), at);
    }),
    SEEDED,
  );
});

function runOf(fields: Record<string, string>, pace: Pace, seed: string) {
  const setup = race(fields);
  return [...framesOf(roundOf(setup, seed, pace), 0, rulesOf(setup).open(Random.fromSeed(seed)))];
}

Deno.test("the fastest computer clears 10 × 16 in about 90 s, a pair at a time and unevenly", () => {
  for (const shift of ["none", "down", "inward", "shear-rows"]) {
    const fields = { game: "link", rows: "10", cols: "16", seconds: "300", shift };
    const frames = runOf(fields, "fast", shift), last = frames.at(-1)!;
    assert.deepEqual(frames, runOf(fields, "fast", shift));
    assert.ok(last.track.cleared && Math.abs(last.at - 90_000) < 12_000, `${last.at} ms`);
    frames.forEach(({ track }, moves) =>
      assert.equal(track.cells.replaceAll("0", "").length, 160 - 2 * moves)
    );
    const waits = frames.slice(1).map(({ at }, i) => at - frames[i].at);
    assert.ok(Math.min(...waits) > 500 && Math.max(...waits) > 3 * Math.min(...waits));
  }
});

Deno.test("in both puzzles a faster computer gets further", () => {
  const games: Record<string, string>[] = [{ game: "link", seconds: "40" }, { game: "lines" }, {
    game: "lines",
    mode: "98",
  }];
  for (const fields of games) {
    const [slow, even, fast] = PACES.map((pace) =>
      [..."abcd"].reduce((sum, seed) => sum + runOf(fields, pace, seed).at(-1)!.track.progress, 0)
    );
    assert.ok(0 < slow && slow < even && even < fast, `${slow}, ${even}, ${fast}`);
  }
});

Deno.test("a code reads back in either case, and has no letter that looks like a digit", () => {
  for (let i = 0; i < 200; i++) {
    const code = newCode();
    assert.match(code, /^[^01ILO]{8}$/);
    assert.equal(readCode(`${code.toLowerCase()}。`), code);
  }
});
