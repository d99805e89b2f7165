/**
 * A model of a player, from which the Journey's targets are set, and the cost of dealing each stage:
 * `deno run tests/bench/journey.ts`. The model's figures are assumptions, not timings of people.
 *
 * The player removes any open pair, with no foresight and no aid. A pair takes the time of two taps, and a
 * search that grows with the tiles on the board per open pair. Searches vary, and sliding tiles lengthen them.
 */
import { CHAIN_SECONDS } from "../../core/link/chain.ts";
import { type Board, without } from "../../core/base/grid.ts";
import { Random } from "../../core/base/random.ts";
import { dealShape, reshuffle } from "../../core/link/deal.ts";
import { type Stage, STAGES } from "../../core/link/journey/stages.ts";
import { slide } from "../../core/link/shift.ts";
import { Moves } from "../../core/link/solver/moves.ts";
import { tileCells } from "../../core/link/stones.ts";

/** How many times as long as a regular each player takes. */
export const PACES = { beginner: 1.5, regular: 1, expert: 0.7 };

const TAP_SECONDS = 1.2;
const SEARCH_SECONDS_PER_TILE = 0.35;
/** The standard deviation of a search's logarithm. */
const SPREAD = 0.6;
const SLIDING_HANDICAP = 1.15;

const GAMES = 400;
const DEAL_LIMIT_MS = 10;

type Rules = Pick<Stage, "shape" | "kinds" | "shift">;

export interface Outcome {
  seconds: number;
  longestChain: number;
  deadEnds: number;
}

/** Plays fresh deals to the end, however long they take. Every pace meets the same deals and the same luck. */
export function simulate(rules: Rules, pace: number, games: number): Outcome[] {
  return Array.from({ length: games }, (_, game) => play(rules, pace, Random.fromSeed(`player ${game}`)));
}

function play({ shape, kinds, shift }: Rules, pace: number, random: Random): Outcome {
  const outcome = { seconds: 0, longestChain: 0, deadEnds: 0 };
  const moves = new Moves(shape);
  let { board } = dealShape(shape, kinds, shift, random);
  let chain = 0;
  for (let tiles = tileCells(board).length; tiles > 0; tiles -= 2) {
    if (moves.scan(board.cells).count === 0) {
      outcome.deadEnds++;
      board = reshuffle(board, shift, random).board;
      moves.scan(board.cells);
    }
    const search = SEARCH_SECONDS_PER_TILE * tiles / moves.count * Math.exp(SPREAD * normal(random));
    const seconds = pace * (TAP_SECONDS + search * (shift === "none" ? 1 : SLIDING_HANDICAP));
    chain = seconds <= CHAIN_SECONDS ? chain + 1 : 1;
    outcome.seconds += seconds;
    outcome.longestChain = Math.max(outcome.longestChain, chain);
    board = slide(without(board, random.pick(moves.all())), shift).board;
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
function dealingTimes({ id, shape, kinds, shift }: Stage): { deal: number; shuffle: number } {
  const random = Random.fromSeed(id), moves = new Moves(shape);
  const deals = Array.from({ length: GAMES }, () => timed(() => dealShape(shape, kinds, shift, random)));
  const shuffles: number[] = [];
  while (shuffles.length < GAMES) {
    let board: Board = dealShape(shape, kinds, shift, random).board;
    while (tileCells(board).length > 0) {
      shuffles.push(timed(() => board = reshuffle(board, shift, random).board));
      board = slide(without(board, random.pick(moves.scan(board.cells).all())), shift).board;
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
