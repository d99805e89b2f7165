/** Clicks a second, beside a bare server and the last release: `deno task bench:load [rounds]`. */
import { checkOutRelease, RELEASES } from "../support/release.ts";
import { scratchFolder, START, startServer } from "../support/server.ts";
import { median, percentile, playRound, printTable, type Round } from "./server/round.ts";

const ROUNDS = Math.min(Number(Deno.args[0] ?? 5), 20);
/** V8 optimises a function that runs once a click only after some 20,000 clicks. */
const WARM_UP_ROUNDS = 4;
const RELEASE = RELEASES["0.1.0"];
const LOAD = { connections: 32, games: 32 };

using folder = scratchFolder();
const env = { LIAN_KV: folder.file("load.sqlite3"), LIAN_RATE_LIMIT: "off" };
const releasedMain = `${await checkOutRelease(RELEASE, folder.file("release"))}/main.ts`;
await using lian = await startServer(env);
await using bare = await startServer(env, ["run", "-A", "tests/bench/server/bare.ts"]);
await using released = await startServer(
  { ...env, LIAN_KV: folder.file("old.sqlite3") },
  START.with(-1, releasedMain),
);

const CONTESTANTS: Record<string, () => Promise<Round>> = {
  "Bare": () => playRound(lian, "page", LOAD, bare),
  "Our pages": () => playRound(lian, "page", LOAD),
  [`Our pages in ${RELEASE}`]: () => playRound(released, "released page", LOAD),
};

// They take turns, so that a busy spell of the machine slows them alike.
const rounds: Record<string, Round[]> = {};
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const [name, play] of Object.entries(CONTESTANTS)) {
    const result = await play();
    if (round >= 0) (rounds[name] ??= []).push(result);
  }
}

function row(name: string) {
  const own = rounds[name];
  const ratios = own.map(({ perSecond }, i) => perSecond / rounds.Bare[i].perSecond);
  const times = (kind: "selecting" | "matching") =>
    [0.5, 0.99].map((share) =>
      percentile(own.flatMap((round) => round[kind].map(({ ms }) => ms)), share).toFixed(1)
    )
      .join(" / ");
  const bytes = own.flatMap(({ selecting, matching }) =>
    [...selecting, ...matching].map(({ bytes }) => bytes)
  );
  return [
    name,
    median(own.map(({ perSecond }) => perSecond)).toFixed(0),
    `${median(ratios).toFixed(2)} (${percentile(ratios, 0).toFixed(2)}–${percentile(ratios, 1).toFixed(2)})`,
    median(own.map(({ cpuMsPerClick }) => cpuMsPerClick)).toFixed(2),
    times("selecting"),
    times("matching"),
    `${median(bytes)} / ${percentile(bytes, 1)}`,
  ];
}

console.log(
  `Ranked Basic games on 32 connections, KV on disk; medians of ${ROUNDS} rounds.`,
);
printTable([
  [
    "",
    "Clicks/s",
    "Of bare (range)",
    "CPU ms",
    "Select p50 / p99 ms",
    "Pair p50 / p99 ms",
    "Reply p50 / max B",
  ],
  ...Object.keys(CONTESTANTS).map(row),
]);
