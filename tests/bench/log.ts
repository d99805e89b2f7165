/** A game's stored bytes, and the time to undo, replay and review it, beside c565e3f: `deno task bench:log [rounds]`. */
import { rm } from "node:fs/promises";
import { Random } from "../../core/base/random.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { Moves } from "../../core/link/solver/moves.ts";
import { openSite } from "../../core/play/site.ts";
import { type AnyView, clickOn, rulesOf } from "../../core/puzzles.ts";
import { createApp } from "../../routes/app.ts";
import { formOf } from "../support/autoplay.ts";
import { PATIENT } from "../support/faults.ts";
import { checkOutRelease, RELEASES } from "../support/release.ts";
import { dump, storedGame } from "../support/stored.ts";
import { HTMX } from "../support/visitor.ts";
import { totalBytes } from "./server/metered.ts";
import { printTable } from "./server/round.ts";

const BASELINE = RELEASES["0.2.0"];
const ROUNDS = Number(Deno.args[0] ?? 5);
const LINES_TURNS = 100;
const UNDOS = 48;

type Form = Record<string, string>;

const LARGE = { game: "link", mode: "casual", rows: "16", cols: "30", kinds: "40" };
const GAMES: Record<string, Form> = {
  "Basic": { game: "link" },
  "Basic, `inward`": { game: "link", shift: "inward" },
  "16 × 30": LARGE,
  "16 × 30, `down`": { ...LARGE, shift: "down" },
  [`Lines, ${LINES_TURNS} turns`]: { game: "lines" },
};

const folder = await Deno.makeTempDir();
const released = await checkOutRelease(BASELINE, `${folder}/release`);
const TODAY = { openSite, createApp, rulesOf, clickOn };
const RELEASED: typeof TODAY = {
  ...await import(`${released}/core/play/site.ts`),
  ...await import(`${released}/core/puzzles.ts`),
  ...await import(`${released}/routes/app.ts`),
};

/** Starts a game on one version of the site, in a new database file. */
async function start({ openSite, createApp, rulesOf, clickOn }: typeof TODAY, form: Form) {
  const kv = await Deno.openKv(`${await Deno.makeTempDir({ dir: folder })}/kv`);
  let now = Date.now();
  const app = createApp(openSite(kv, () => now, PATIENT), { rateLimits: null });

  async function request(url: string, form?: Form | URLSearchParams, headers = {}) {
    const init = form ? { method: "POST", body: new URLSearchParams(form) } : {};
    const began = performance.now(), response = await app.request(url, { ...init, headers });
    const text = await response.text();
    if (response.status >= 400) throw new Error(`${response.status} from ${url}`);
    return { ms: performance.now() - began, text, location: response.headers.get("location")! };
  }

  const url = (await request("/games", { ...form, seed: "log" })).location;
  const record = () => storedGame(kv, url.slice("/g/".length));
  await request(url, { do: "start" });

  /** One click to a post, 0.8 s apart. Link takes random pairs, which changes the stored solution most. */
  async function play(turns: number) {
    const random = Random.fromSeed("log");
    for (let turn = 0; turn < turns; turn++) {
      const game = await record(), view = rulesOf(game).view(game.state, now);
      if (view.status !== "playing") return;
      const cells = chooseMove(view, random);
      if (!cells) await request(url, { do: "shuffle" });
      for (const cell of cells ?? []) {
        now += 800;
        await request(url, formOf([clickOn(view, cell)]));
      }
    }
  }
  return { kv, url, replay: (await record()).replay, request, record, play };
}
type Side = Awaited<ReturnType<typeof start>>;

function chooseMove(view: AnyView, random: Random) {
  if (view.puzzle === "lines") {
    const { from, to } = advise(view.board, view.next)!;
    return [from, to];
  }
  const pairs = new Moves(view.board).scan(view.board.cells).all();
  return pairs.length > 0 ? random.pick(pairs) : null;
}

async function playBoth(form: Form, turns: number) {
  const sides = [await start(TODAY, form), await start(RELEASED, form)];
  for (const side of sides) await side.play(turns);
  return sides;
}

/** The two versions take turns, request by request. Gives each one's median. */
async function inTurns(sides: Side[], count: number, time: (side: Side, i: number) => Promise<number>) {
  const times = sides.map((): number[] => []);
  for (let i = 0; i < count; i++) {
    for (const side of i % 2 ? [0, 1] : [1, 0]) times[side].push(await time(sides[side], i));
  }
  return times.map((list) => list.toSorted((a, b) => a - b)[list.length >> 1]);
}

/** Link is timed in Casual, since Basic has no undo. */
async function timeUndo(form: Form) {
  const sides = await playBoth(form.game === "link" ? { ...form, mode: "casual" } : form, UNDOS);
  const times = await inTurns(sides, ROUNDS * 2 * UNDOS, async ({ request, url }, i) => {
    return (await request(url, { do: Math.floor(i / UNDOS) % 2 ? "redo" : "undo" }, HTMX)).ms;
  });
  for (const { kv } of sides) kv.close();
  return times;
}

async function timeReview({ kv, request, replay }: Side) {
  await kv.delete(["review", replay]);
  for (let total = 0;;) {
    const { ms, text } = await request(`/r/${replay}/review`);
    total += ms;
    if (text.includes('data-state="done"')) return total;
  }
}

const both = ([ours, theirs]: number[], digits: number) =>
  `${ours.toFixed(digits)} / ${theirs.toFixed(digits)} (${(ours / theirs).toFixed(2)})`;

const rows = [[
  `Lian / ${BASELINE} (ratio)`,
  "Stored kB",
  "Undo or redo, ms",
  "Replay step, ms",
  "Review, ms",
]];
for (const [name, form] of Object.entries(GAMES)) {
  const sides = await playBoth(form, form.game === "link" ? Infinity : LINES_TURNS);
  for (const { request, url } of sides) await request(url, { do: "resign" });
  const bytes = await Promise.all(sides.map(async ({ kv }) => totalBytes(await dump(kv)) / 1000));
  const { step: moves } = await sides[0].record();
  const replay = await inTurns(sides, ROUNDS * moves, async ({ request, replay }, i) => {
    return (await request(`/r/${replay}?move=${i % moves}`)).ms;
  });
  const review = await inTurns(sides, ROUNDS * 2 + 1, timeReview);
  rows.push([name, both(bytes, 1), both(await timeUndo(form), 2), both(replay, 2), both(review, 1)]);
  for (const { kv } of sides) kv.close();
}
printTable(rows);
await rm(folder, { recursive: true });
// The hint workers would keep the process alive.
Deno.exit();
