import { pairsOfRace } from "../link/modes/race.ts";
import { Moves } from "../link/solver/moves.ts";
import { isTile } from "../link/stones.ts";
import { twistedBoard } from "../link/twists/twist.ts";
import type { LinkView } from "../link/view.ts";
import type { Racing } from "./racing.ts";

export const linkRacing: Racing<LinkView> = {
  goal: pairsOfRace,
  miniature: (kind) => isTile(kind) ? 1 : 0,
  playNow: { rows: "8", cols: "12", seconds: "120" },
  // `fast` takes 90 s for the 80 pairs of 10 × 16. `slow` clears no preset board in its time.
  moveMs: { slowest: 8000, slow: 6000, even: 2600, fast: 1125 },
  chooseMove(view, _pace, random) {
    const board = twistedBoard(view), pairs = new Moves(board).scan(board.cells).all();
    return pairs.length > 0 ? random.pick(pairs) : null;
  },
};
