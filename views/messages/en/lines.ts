import type { LinesCause } from "../../../core/lines/causes.ts";
import { type CauseWords, pieces, type PieceWords, type Words } from "../helpers.ts";
import { shapes } from "./shapes.ts";
import { count } from "./language.ts";

const causes: CauseWords<LinesCause> = {
  notSquare: ({ rows, cols }) =>
    `it must be square, but has ${count(rows, "row")} of ${count(cols, "cell")}.`,
  side: ({ found, min, max }) => `it is ${found} cells a side. Use from ${min} to ${max}.`,
  otherSize: ({ found }) => `the position is ${found} cells a side. Leave the size blank.`,
  fixedSize: ({ rows, cols, size }) => `it is ${rows}×${cols}, but this mode is played on ${size}×${size}.`,
  color: ({ row, symbol, colors }) => `row ${row} has “${symbol}”, but the colours are 1 to ${colors}.`,
  noBall: () => "it needs at least one ball.",
  noRoom: () => "it needs at least one empty cell.",
  finished: ({ goal, row }) =>
    ({
      line: `a finished line of five starts in row ${row}.`,
      square: `a finished square starts in row ${row}.`,
      block: `a finished block of seven or more starts in row ${row}.`,
    })[goal],
};

export const lines = {
  name: "Lines",
  about: "Line up five of a colour",
  instruction: "Pick a ball, then an empty cell. Five of a colour in a line vanish.",
  ofSize: (size: number) => `Lines ${size}×${size}`,
  modes: {
    "98": "Lines 98",
    "daily": "Daily Lines",
    "race": "Lines race",
    "race-98": "Lines 98 race",
    "sprint": "Lines sprint",
    "sprint-98": "Lines 98 sprint",
    "squares": "Squares",
    "blocks": "Blocks",
  },
  limit: (seconds: number) => `${seconds} s limit`,
  sprintTerms: (seconds: number) => `${count(seconds, "second")} · no pause, hint or undo`,
  raceChallenge: "The result to beat comes from a race, so every try has the same time limit, and no aids.",
  leaderboards: {
    "lines-10": "Lines 10×10",
    "lines-9": "Lines 9×9",
    "lines-98": "Lines 98",
    "lines-daily": "Daily Lines",
    "lines-squares": "Squares",
    "lines-blocks": "Blocks",
  },
  shapes,
  pieces: pieces(["Red", "Yellow", "Green", "Blue", "Purple", "Orange", "Cyan"], "RYGBPOC"),
  court: {
    reigning: (king: number) => `The king holds the crown with ${king}. The pretender rises with your score.`,
    crowned: (king: number) => `You have beaten ${king}, and the pretender wears the crown.`,
  },
  /** An empty cell on which this ball is previewed. */
  landing: (ball: PieceWords): PieceWords => {
    const name = `Empty, ${ball.name.toLowerCase()} lands here`;
    return { name, label: ball.label.toLowerCase(), spoken: name };
  },
  hud: { turns: "Turns", next: "Next" },
  turns: (n: number) => count(n, "turn"),
  colors: (n: number) => count(n, "colour"),
  notices: {
    unreachable: "The ball cannot get there: other balls block every route.",
    noBall: "Pick a ball first, then the cell that it should go to.",
    moved: (landed: string[]) => landed.length ? `Moved. New balls: ${landed.join("; ")}.` : "Moved.",
    coming: (balls: string[]) => `Next to land: ${balls.join("; ")}.`,
    cleared: (balls: number, points: number) => `${balls} balls cleared for ${points} points!`,
    reasons: {
      line: "Hint: this move completes a line.",
      four: "Hint: this move makes four in a row.",
      three: "Hint: this move lines up three.",
      unblock: "Hint: this move opens a blocked line.",
      space: "Hint: this move frees space.",
      prepare: "Hint: this move prepares a line.",
      oneShort: "Hint: after this move, one more ball completes a line.",
      twoShort: "Hint: after this move, two more balls complete a line.",
      landing: "Hint: after this move, a new ball completes a line.",
      position: "Hint: this looks like the best move here.",
    },
    landed: "A new ball changed that cell first, so your click did not count.",
  },
  result: { full: "No room for new balls" },
  custom: {
    title: "Custom Lines game",
    board: "Instead of a size: one row per line, 1–7 for balls, a dot for a gap",
  },
  help: {
    rule:
      "Move a ball to any empty cell that it can walk to: up, down, left and right. Five or more of a colour in a row, column or diagonal vanish. After a move that clears nothing, the three previewed balls land. The game ends when there is no room for them.",
    pictures: {
      line: "The fifth ball completes a line",
      blocked: "Blocked: the dim cells are out of reach",
    },
    scoring: (points: number[]) => [
      `5, 6, 7, 8 or 9 balls that vanish together score ${points.join(", ")}. Lines that cross count as one.`,
      "A move that clears a line brings no new balls.",
      "The king stands for your best score, or 100 until you have one. The pretender rises with your score, and takes the crown when you pass him.",
      "Undo and hints are unlimited, but make the game unranked.",
    ],
    landing: "The small balls show where the next three will land",
    lines98: (points: number[]) => [
      "The board is 9×9. The next three balls show, small, on the cells where they will land.",
      "Those cells count as empty: a ball may cross them or stop on one. If it stops there, the small ball lands somewhere else.",
      "A move that clears a line leaves the small balls as they are. The game ends when no cell is empty.",
      `5, 6, 7, 8 or 9 balls that vanish together score ${points.join(", ")}.`,
    ],
  },
  causes,
} satisfies Words;
