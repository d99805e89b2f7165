import type { Words } from "../helpers.ts";

/** The words of Squares and Blocks, by what vanishes in each. */
export const shapes = {
  square: {
    note: "2×2 vanishes",
    about: "Make a square of four of a colour",
    instruction: "Pick a ball, then an empty cell. Four of a colour in a 2×2 square vanish.",
    reasons: {
      completes: "Hint: this move completes a square.",
      awaitsLast: "Hint: after this move, the new balls complete a square.",
      allButOne: "Hint: this move makes three corners of a square.",
      joins: "Hint: this move makes two corners of a square.",
      meets: "Hint: this move starts a square with a ball that is about to land.",
      aside: "Hint: this move puts a ball where it is least in the way.",
    },
    picture: "The fourth ball completes a square",
    help: (points: number[]) => [
      "The board and the small balls are those of Lines 98, but rows of five do nothing.",
      "Every ball that lies in a 2×2 square of one colour vanishes, also when a new ball completes the square.",
      `4, 6, 7 or 8 balls that vanish together score ${points.join(", ")}.`,
      "The hint follows a simple rule, and there is no review.",
    ],
  },
  block: {
    note: "Join seven",
    about: "Join seven of a colour in any shape",
    instruction: "Pick a ball, then an empty cell. Seven of a colour that touch by their sides vanish.",
    reasons: {
      completes: "Hint: this move completes a block.",
      awaitsLast: "Hint: after this move, the new balls complete a block.",
      allButOne: "Hint: this move joins six of a colour.",
      joins: "Hint: this move joins the ball to others of its colour.",
      meets: "Hint: this move starts a block with a ball that is about to land.",
      aside: "Hint: this move puts a ball where it is least in the way.",
    },
    picture: "The seventh ball completes a block",
    help: (points: number[]) => [
      "The board and the small balls are those of Lines 98, but rows of five do nothing.",
      "Seven or more of a colour that are joined by their sides vanish, in any shape, also when a new ball joins them. Corners do not join.",
      `7, 8, 9 or 10 balls that vanish together score ${points.join(", ")}.`,
      "The hint follows a simple rule, and there is no review.",
    ],
  },
} satisfies Words;
