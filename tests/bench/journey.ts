/**
 * A model of a player, from which the Journey's targets are set, and the cost of dealing each stage:
 * `deno run tests/bench/journey.ts`. The model's figures are assumptions, not timings of people.
 *
 * The player removes any open pair, with no foresight and no aid. A pair takes the time of two taps, and a
 * search that grows with the tiles on the board per open pair. Searches vary, and sliding tiles lengthen them.
 * Tiles that lie face down are not searched.
 */
import { CHAIN_SECONDS } from "../../core/link/chain.ts";
import { without } from "../../core/base/grid.ts";
import { Random } from "../../core/base/random.ts";
import { dealStage, type Stage, type StageBoard, STAGES } from "../../core/link/journey/stages.ts";
import { newOrder } from "../../core/link/move.ts";
import type { Pair } from "../../core/link/pair.ts";
import { type Shift, slide } from "../../core/link/shift.ts";
import { Moves } from "../../core/link/solver/moves.ts";
import { FACE_DOWN, tileCells } from "../../core/link/stones.ts";
import { type Laid, twistAfter, twistedBoard, visibleBoard } from "../../core/link/twists/twist.ts";

/** How many times as long as a regular each player takes. */
export const PACES = { beginner: 1.5, regular: 1, expert: 0.7 };

const TAP_SECONDS = 1.2;
const SEARCH_SECONDS_PER_TILE = 0.35;
/** The standard deviation of a search's logarithm. */
const SPREAD = 0.6;
const SLIDING_HANDICAP = 1.15;

const GAMES = 400;
const DEAL_LIMIT_MS = 10;

export interface Outcome {
  seconds: number;
  longestChain: number;
  deadEnds: number;
}

/** Plays fresh deals to the end, however long they take. Every pace meets the same deals and the same luck. */
export function simulate(rules: StageBoard, pace: number, games: number): Outcome[] {
  return Array.from({ length: games }, (_, game) => play(rules, pace, Random.fromSeed(`player ${game}`)));
}

export function openPairs(laid: Laid): Pair[] {
  return new Moves(twistedBoard(laid)).scan(laid.board.cells).all();
}

export function afterPair(laid: Laid, pair: Pair, shift: Shift): Laid {
  const { board } = slide(without(laid.board, pair), shift);
  return { board, twist: laid.twist && twistAfter(laid.twist, laid.board, board) };
}

/** Null if the shuffle is refused. */
export function afterShuffle(laid: Laid, shift: Shift, random: Random): Laid | null {
  return newOrder({ ...laid, shift, edition: 1 }, random);
}

function play(rules: StageBoard, pace: number, random: Random): Outcome {
  const outcome = { seconds: 0, longestChain: 0, deadEnds: 0 }, { shift } = rules;
  let laid: Laid = dealStage(rules, random);
  let chain = 0;
  for (let tiles = tileCells(laid.board).length; tiles > 0; tiles -= 2) {
    let pairs = openPairs(laid);
    if (pairs.length === 0) {
      outcome.deadEnds++;
      laid = afterShuffle(laid, shift, random)!;
      pairs = openPairs(laid);
    }
    const faceUp = tiles - visibleBoard(laid).cells.filter((kind) => kind === FACE_DOWN).length;
    const search = SEARCH_SECONDS_PER_TILE * faceUp / pairs.length * Math.exp(SPREAD * normal(random));
    const seconds = pace * (TAP_SECONDS + search * (shift === "none" ? 1 : SLIDING_HANDICAP));
    chain = seconds <= CHAIN_SECONDS ? chain + 1 : 1;
    outcome.seconds += seconds;
    outcome.longestChain = Math.max(outcome.longestChain, chain);
    laid = afterPair(laid, random.pick(pairs), shift);
  }
  return outcome;
}

/** A draw from the standard normal distribution, by the Box–Muller transform. */
function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

/** The share of these games that earn each star. */
export function starRates(stage: Stage, games: Outcome[]): Record<"clear" | "par" | "chain", number> {
  const cleared = games.filter(({ seconds }) => seconds < stage.seconds);
  return {
    clear: cleared.length / games.length,
    par: cleared.filter(({ seconds }) => seconds < stage.parSeconds).length / games.length,
    chain: cleared.filter(({ longestChain }) => longestChain >= stage.chain).length / games.length,
  };
}

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The p99 of a deal, and of a shuffle at each point of a game of random moves, in milliseconds. */
function dealingTimes(stage: Stage): { deal: number; shuffle: number } {
  const { id, shift } = stage, random = Random.fromSeed(id);
  const deals = Array.from({ length: GAMES }, () => timed(() => dealStage(stage, random)));
  const shuffles: number[] = [];
  while (shuffles.length < GAMES) {
    let laid: Laid = dealStage(stage, random);
    while (tileCells(laid.board).length > 0) {
      shuffles.push(timed(() => laid = afterShuffle(laid, shift, random)!));
      laid = afterPair(laid, random.pick(openPairs(laid)), shift);
    }
  }
  return { deal: percentile(deals, 0.99), shuffle: percentile(shuffles, 0.99) };
}

function reportStars(): void {
  console.log(`Percent of ${GAMES} games that clear, beat par and reach the chain`);
  console.table(STAGES.map((stage) => {
    const { id, kinds, seconds, parSeconds, chain } = stage;
    const rates = Object.entries(PACES).map(([player, pace]) => {
      const shares = Object.values(starRates(stage, simulate(stage, pace, GAMES)));
      return [player, shares.map((share) => String(Math.round(100 * share)).padStart(3)).join(" ")];
    });
    const tiles = tileCells(stage.shape).length;
    return { id, tiles, kinds, seconds, parSeconds, chain, ...Object.fromEntries(rates) };
  }));
}

function reportDealing(): void {
  const times = STAGES.map((stage) => ({ id: stage.id, ...dealingTimes(stage) }));
  for (const work of ["deal", "shuffle"] as const) {
    const [slowest] = times.toSorted((a, b) => b[work] - a[work]);
    const verdict = `≤ ${DEAL_LIMIT_MS} ms ${slowest[work] <= DEAL_LIMIT_MS ? "ok" : "MISSED"}`;
    console.log(
      `p99 of a ${work}, slowest stage (${slowest.id}): ${slowest[work].toFixed(2)} ms   ${verdict}`,
    );
  }
}

if (import.meta.main) {
  reportStars();
  reportDealing();
}
