import type { Pair } from "../pair.ts";
import { cellsOf, isPostponed, unpackMove } from "./packed.ts";
import { START } from "./positions.ts";

/** Where each field of a node stands in its record, and the record's length. */
const PARENT = 0, MOVE = 1, DEPTH = 2, PATH_WORTH = 3;
const FIRST_MOVE = 4, FIRST_UNTRIED = 5, END_UNTRIED = 6, END_MOVES = 7, RECORD = 8;

/**
 * A move is `fresh` if the last move opened it or changed one of its slide lines. Otherwise it could as well have been
 * made earlier. It is then `postponed` if the search has already tried it there, and `waiting` if not.
 */
export type Age = "fresh" | "waiting" | "postponed";

/**
 * The search's tree. A node has the number of its position in `Positions`. Nodes are records in one array,
 * because collecting a hundred thousand small objects would take a good part of the search's time.
 */
export class Nodes {
  #records: Int32Array = new Int32Array(256 * RECORD);
  /** The packed moves of every node, one node after another, each with its best move last. Tried moves stay. */
  #moves: Int32Array = new Int32Array(1024);
  #size = 0;
  #moveCount = 0;

  /** Adds the next node, which has no moves yet. The first node is its own parent, at depth 0. */
  add(parent: number, move: number, pathWorth: number): void {
    const at = this.#size++ * RECORD;
    if (at === this.#records.length) this.#records = doubled(this.#records);
    const records = this.#records;
    records[at + PARENT] = parent;
    records[at + MOVE] = move;
    records[at + DEPTH] = at === 0 ? 0 : this.depth(parent) + 1;
    records[at + PATH_WORTH] = pathWorth;
    for (let field = FIRST_MOVE; field <= END_MOVES; field++) records[at + field] = this.#moveCount;
  }

  /** Gives the newest node a packed move to try, sorted by merit among its others. */
  addMove(move: number): void {
    if (this.#moveCount === this.#moves.length) this.#moves = doubled(this.#moves);
    const moves = this.#moves, at = (this.#size - 1) * RECORD, first = this.#records[at + FIRST_UNTRIED];
    let place = this.#moveCount++;
    for (; place > first && moves[place - 1] > move; place--) moves[place] = moves[place - 1];
    moves[place] = move;
    this.#records[at + END_UNTRIED] = this.#records[at + END_MOVES] = this.#moveCount;
  }

  /** Gives the newest node the only move that it will try. Its others stay listed, for `ageAfter`. */
  addOnlyMove(move: number): void {
    this.#records[(this.#size - 1) * RECORD + FIRST_UNTRIED] = this.#moveCount;
    this.addMove(move);
  }

  /** The age of a move in the newest child of `parent`, given that its slide lines are the same in both. */
  ageAfter(parent: number, move: number): Age {
    const records = this.#records, moves = this.#moves, at = parent * RECORD;
    for (let place = records[at + FIRST_MOVE]; place < records[at + END_MOVES]; place++) {
      if (cellsOf(moves[place]) !== move) continue;
      return place >= records[at + END_UNTRIED] || isPostponed(moves[place]) ? "postponed" : "waiting";
    }
    return "fresh";
  }

  hasUntried(node: number): boolean {
    return this.#records[node * RECORD + END_UNTRIED] > this.#records[node * RECORD + FIRST_UNTRIED];
  }

  /** Takes the best of a node's untried moves. */
  takeMove(node: number): number {
    return this.#moves[--this.#records[node * RECORD + END_UNTRIED]];
  }

  /** How many pairs have been removed to reach a node. */
  depth(node: number): number {
    return this.#records[node * RECORD + DEPTH];
  }

  /** The summed worth of the moves that lead to a node. */
  pathWorth(node: number): number {
    return this.#records[node * RECORD + PATH_WORTH];
  }

  movesTo(node: number): Pair[] {
    const moves: Pair[] = [];
    for (; node !== START; node = this.#records[node * RECORD + PARENT]) {
      moves.push(unpackMove(this.#records[node * RECORD + MOVE]));
    }
    return moves.reverse();
  }
}

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}
