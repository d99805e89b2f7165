/** Measures the CPU time of Link's dealer, moves, hints and endgames: `deno run tests/bench/link.ts`. */
import process from "node:process";
import { type Board, without } from "../../core/base/grid.ts";
import { Random } from "../../core/base/random.ts";
import { findBlunder } from "../../core/link/blunder.ts";
import { deal, tryReshuffle } from "../../core/link/deal.ts";
import type { Deal } from "../../core/link/dealer.ts";
import { findEndgame } from "../../core/link/endgame.ts";
import { findHint, type Hint, WINNABLE, type Winnable } from "../../core/link/hint.ts";
import { dealStage, STAGES } from "../../core/link/journey/stages.ts";
import { LAST_LEVEL, levelRules } from "../../core/link/levels.ts";
import { findPath, findRemovablePair, type Pair } from "../../core/link/path.ts";
import { planAfter } from "../../core/link/plan.ts";
import { type Shift, SHIFTS, slide } from "../../core/link/shift.ts";
import { Moves } from "../../core/link/solver/moves.ts";
import { isCleared, tileCells } from "../../core/link/stones.ts";
import type { Laid } from "../../core/link/twists/twist.ts";
import { neighbourRatio, stonyBoard } from "../support/link_oracle.ts";
import { afterPair, afterShuffle, openPairs } from "./journey.ts";

type Size = Pick<Board, "rows" | "cols">;

const STANDARD: Size = { rows: 10, cols: 16 };
const LARGEST: Size = { rows: 16, cols: 30 };
const SHISEN: Size = { rows: 8, cols: 18 };

function report(name: string, figure: string, target = "", met = true): void {
  const verdict = target && `${target.padEnd(12)} ${met ? "ok" : "MISSED"}`;
  console.log(`${name.padEnd(58)} ${figure.padStart(9)}   ${verdict}`.trimEnd());
}

function reportTime(name: string, ms: number, limit?: number): void {
  const figure = `${ms.toPrecision(ms < 10 ? 2 : 3)} ms`;
  if (limit === undefined) report(name, figure);
  else report(name, figure, `≤ ${limit} ms`, ms <= limit);
}

/**
 * Milliseconds of this thread's CPU, at most. The clock also counts other processes, and the process's CPU
 * time also counts the compiler's threads, so the lesser of the two is the nearer.
 */
function timed(work: () => unknown): number {
  const usage = process.cpuUsage(), start = performance.now();
  work();
  const elapsed = performance.now() - start, { user, system } = process.cpuUsage(usage);
  return Math.min(elapsed, (user + system) / 1000);
}

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

function worstShift(measure: (shift: Shift) => number): [Shift, number] {
  return SHIFTS.map((shift): [Shift, number] => [shift, measure(shift)]).sort((a, b) => b[1] - a[1])[0];
}

function label({ rows, cols }: Size, kinds: number): string {
  return `${rows} × ${cols}, ${kinds} kinds`;
}

function afterMove({ board, plan }: Deal, pair: Pair, shift: Shift): Deal {
  const slid = slide(without(board, pair), shift);
  return { board: slid.board, plan: planAfter(plan, pair, slid.origins) };
}

function randomMove(board: Board, random: Random): Pair | undefined {
  return random.pick(new Moves(board).scan(board.cells).all());
}

function benchDeals(size: Size, kinds: number, count: number, limit: number): void {
  const random = Random.fromSeed("deals");
  const [shift, p99] = worstShift((shift) => {
    const times = Array.from({ length: count }, () => timed(() => deal(size, kinds, shift, random)));
    return percentile(times, 0.99);
  });
  reportTime(`Deal, ${label(size, kinds)}, p99 (worst: ${shift})`, p99, limit);
}

function benchNeighbours(kinds: number): void {
  const random = Random.fromSeed("neighbours");
  const [shift, ratio] = worstShift((shift) =>
    neighbourRatio(Array.from({ length: 300 }, () => deal(STANDARD, kinds, shift, random).board))
  );
  report(
    `Equal neighbours, ${kinds} kinds (worst: ${shift})`,
    `${ratio.toFixed(2)} ×`,
    "≤ 1.3 ×",
    ratio <= 1.3,
  );
}

function benchMoves(size: Size, kinds: number, games: number): void {
  const random = Random.fromSeed("moves");
  const [shift, mean] = worstShift((shift) => {
    let total = 0, moves = 0;
    for (let played = 0; played < games; played++) {
      let game = deal(size, kinds, shift, random);
      for (let pair; (pair = randomMove(game.board, random)); moves++) {
        const move = pair;
        total += timed(() => {
          findPath(game.board, ...move);
          game = afterMove(game, move, shift);
          findRemovablePair(game.board);
        });
      }
    }
    return total / moves;
  });
  reportTime(`Move, ${label(size, kinds)}, mean (worst: ${shift})`, mean, 0.3);
}

/** A deal after ten random moves. One that meets a dead end needs no hint, and is dealt again. */
function strayedGame(size: Size, kinds: number, shift: Shift, random: Random): Deal {
  let game = deal(size, kinds, shift, random);
  for (let moves = 0; moves <= 10; moves++) {
    const pair = randomMove(game.board, random);
    if (!pair) return strayedGame(size, kinds, shift, random);
    if (moves < 10) game = afterMove(game, pair, shift);
  }
  return game;
}

function benchHints(name: string, size: Size, kinds: number, shift: Shift, count: number): void {
  const random = Random.fromSeed(`hints ${kinds} ${shift}`);
  const verdicts: Record<Winnable, number> = { yes: 0, no: 0, unknown: 0 };
  const times = Array.from({ length: count }, () => {
    const { board, plan } = strayedGame(size, kinds, shift, random);
    return timed(() => verdicts[findHint(board, shift, plan)!.winnable]++);
  });
  const percent = (part: number): string => `${(100 * part / count).toFixed(1)}%`;
  const decided = count - verdicts.unknown;
  console.log(`Hint, ${name}, ${label(size, kinds)}, ${shift}`);
  const shares = WINNABLE.map((verdict) => `${verdict} ${percent(verdicts[verdict])}`).join(", ");
  report(`  decided (${shares})`, percent(decided), "≥ 97%", decided >= 0.97 * count);
  reportTime(`  p99 (median ${percentile(times, 0.5).toFixed(1)} ms)`, percentile(times, 0.99), 150);
}

/** The positions of a game of random moves, until it is won or stuck. */
function randomGame(game: Laid, shift: Shift, random: Random): Laid[] {
  const pairs = openPairs(game);
  return [
    game,
    ...pairs.length > 0 ? randomGame(afterPair(game, random.pick(pairs), shift), shift, random) : [],
  ];
}

/** Deals each stage, and shuffles it at a random moment of a game and at every dead end until it is won. */
function benchStages(games: number): void {
  const random = Random.fromSeed("stages");
  let reshaped = 0, refused = 0, shuffles = 0;
  const p99s = STAGES.map((stage) => {
    const { shape, shift } = stage, times: number[] = [];
    for (let played = 0; played < games; played++) {
      let game = null as Laid | null;
      times.push(timed(() => game = dealStage(stage, random)));
      if (String(tileCells(game!.board)) !== String(tileCells(shape))) reshaped++;
      while (game && !isCleared(game.board)) {
        const positions = randomGame(game, shift, random);
        for (const position of [random.pick(positions), positions[positions.length - 1]]) {
          times.push(timed(() => game = afterShuffle(position, shift, random)));
          if (!isCleared(position.board)) shuffles++;
          if (!game) refused++;
        }
      }
    }
    return percentile(times, 0.99);
  });
  const worst = Math.max(...p99s);
  reportTime(`Deal or shuffle of a stage, p99 (worst: ${p99s.indexOf(worst) + 1})`, worst, 10);
  report(`  deals that lost their shape, of ${games * STAGES.length}`, String(reshaped), "0", reshaped === 0);
  report(`  shuffles refused, of ${shuffles}`, String(refused), "0", refused === 0);
}

/** Stones strewn at random wall many tiles in, which makes these far harder to shuffle than any stage. */
function benchStones(share: number, fill: number, count: number): void {
  const random = Random.fromSeed("stones");
  let refused = 0;
  const [shift, p99] = worstShift((shift) => {
    const times = Array.from({ length: count }, (_, seed) => {
      const board = stonyBoard(STANDARD, 30, share, fill, seed);
      return timed(() => tryReshuffle(board, shift, random) ?? refused++);
    });
    return percentile(times, 0.99);
  });
  reportTime(`Shuffle, ${100 * share}% stones, ${100 * fill}% full, p99 (worst: ${shift})`, p99, 10);
  report(`  refused, of ${count * SHIFTS.length}`, String(refused));
}

function benchEndgames(count: number): void {
  const times = Array.from({ length: count }, (_, seed) => timed(() => findEndgame(String(seed))));
  reportTime(`Endgame, p99 (median ${percentile(times, 0.5).toFixed(1)} ms)`, percentile(times, 0.99));
}

/** How often the losing move of a lost game of random moves can be proven. */
async function benchBlunders(size: Size, kinds: number, shift: Shift, count: number): Promise<void> {
  const random = Random.fromSeed("blunders");
  const times: number[] = [];
  let named = 0;
  while (times.length < count) {
    const boards = randomGame(deal(size, kinds, shift, random), shift, random).map(({ board }) => board);
    if (isCleared(boards[boards.length - 1])) continue;
    let ms = 0;
    const blunder = await findBlunder(boards, (board) => {
      let hint: Hint | null = null;
      ms += timed(() => hint = findHint(board, shift, []));
      return hint;
    });
    times.push(ms);
    if (blunder) named++;
  }
  report(`Losing move proven, ${label(size, kinds)}, ${shift}`, `${named} of ${count}`);
  reportTime(`  slowest (median ${percentile(times, 0.5).toFixed(1)} ms)`, Math.max(...times));
}

// Lets the engine compile the code before anything is timed.
for (const shift of SHIFTS) {
  const random = Random.fromSeed("warm-up");
  for (let round = 0; round < 10; round++) {
    const { board, plan } = strayedGame(STANDARD, 36, shift, random);
    findHint(board, shift, plan);
  }
}

benchDeals(STANDARD, 20, 500, 3);
benchDeals(STANDARD, 40, 500, 3);
benchDeals(LARGEST, 40, 200, 20);
benchDeals({ rows: 6, cols: 14 }, 21, 200, 10);
benchDeals(SHISEN, 36, 200, 10);
benchDeals({ rows: 12, cols: 24 }, 36, 200, 10);
benchStages(200);
for (const share of [0.1, 0.25, 0.4]) {
  for (const fill of [0.6, 1]) benchStones(share, fill, 200);
}
benchNeighbours(20);
benchNeighbours(40);
benchMoves(STANDARD, 20, 20);
benchMoves(LARGEST, 40, 3);
benchEndgames(300);
await benchBlunders(SHISEN, 36, "down", 100);
for (let level = 1; level <= LAST_LEVEL; level++) {
  const { kinds, shift } = levelRules(level);
  benchHints(`level ${level}`, STANDARD, kinds, shift, 1000);
}
benchHints("Shisen-Sho", SHISEN, 36, "down", 1000);
benchHints("Shisen-Sho", SHISEN, 36, "none", 1000);
benchHints("largest", LARGEST, 40, "down", 300);
