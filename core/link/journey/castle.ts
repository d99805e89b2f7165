import type { Drawing } from "./drawing.ts";

/** Chapter 9 brings locks. Its marked tiles are locked, and the keys are dealt among the others. */
export const CASTLE = [
  {
    id: "padlock",
    kinds: 13,
    shift: "none",
    twist: "locks",
    picture: `
      . . X X X X . .
      . X X . . X X .
      . X . . . . X .
      . X . . . . X .
      O O O O O O O O
      O O O O O O O O
      O O O . . O O O
      O O O . . O O O
      O O O O O O O O
      O O O O O O O O
    `,
  },
  {
    id: "key",
    kinds: 16,
    shift: "none",
    twist: "locks",
    picture: `
      . . O O O O O . .
      . O O O O O O O .
      O O O O . O O O O
      O O O . . . O O O
      O O O O . O O O O
      . O O O O O O O .
      . . O O O O O . .
      . . . X X . . . .
      . . . X X X X . .
      . . . X X . . . .
      . . . X X X X . .
    `,
  },
  {
    id: "gem",
    kinds: 11,
    shift: "none",
    twist: "locks",
    picture: `
      . . X X X X X . .
      . X O O O O O X .
      X O . O O O O O X
      X X X O O O X X X
      O O O O O O O O O
      . O O O O O O O .
      . . O O O O O . .
      . . . X X X . . .
      . . . . X . . . .
    `,
  },
  {
    id: "goblet",
    kinds: 10,
    shift: "none",
    twist: "locks",
    picture: `
      X X X X X X X X X X
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . O O O O O O O O .
      . . O O O O O O . .
      . . . . X X . . . .
      . . . . X X . . . .
      . . . X X X X . . .
      . . X X X X X X . .
    `,
  },
  {
    id: "shield",
    kinds: 12,
    shift: "none",
    twist: "locks",
    picture: `
      O O . O X O . O O
      O O O O X O O O O
      O O O O X O O O O
      X X X X X X X X X
      O O O O X O O O O
      O O O O X O O O O
      . O O O X O O O .
      . . O O X O O . .
      . . . O O O . . .
      . . . . O . . . .
    `,
  },
  {
    id: "knight",
    kinds: 10,
    shift: "none",
    twist: "locks",
    picture: `
      . . . . O . O X . .
      . . . O O O O X . .
      . . O O O O O O X .
      . O O # O O O O X .
      O O O O O O O O X X
      O O O . O O O O X X
      . . . O O O O O X X
      . . O O O O O O X .
      . . O O O O O O X .
      . X X X X X X X X X
      . X X X X X X X X X
    `,
  },
  {
    id: "helmet",
    kinds: 14,
    shift: "none",
    twist: "locks",
    picture: `
      . . . . X X X X . .
      . . . . X X . . . .
      . . O O O O O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      X X X X X X X X X X
      O . . . X X . . . O
      O O O . X X . O O O
      O O O . . . . O O O
      O O O O . . O O O O
      . O O O . . O O O .
    `,
  },
  {
    id: "crown",
    kinds: 13,
    shift: "none",
    twist: "locks",
    picture: `
      X . . . X X . . . X
      O . . . O O . . . O
      O O . . O O . . O O
      O O . O O O O . O O
      O O O O O O O O O O
      O O O O O O O O O O
      O X O O X X O O X O
      O O O O O O O O O O
      X X X X X X X X X X
      X X X X X X X X X X
    `,
  },
  {
    id: "chest",
    kinds: 15,
    shift: "none",
    twist: "locks",
    picture: `
      . . O O O O O O . .
      . O X O O O O X O .
      O O X O O O O X O O
      O O X O O O O X O O
      X X X X X X X X X X
      O O X O # # O X O O
      O O X O # # O X O O
      O O X O O O O X O O
      O O X O O O O X O O
      X X . . . . . . X X
    `,
  },
  {
    id: "castle",
    kinds: 13,
    shift: "none",
    twist: "locks",
    picture: `
      . . . . X X X . . .
      . . . . X . . . . .
      X . X . X X . X . X
      X X X . O O . X X X
      O O O . O O . O O O
      O # O O O O O O # O
      O O O O O O O O O O
      O O O X X X X O O O
      O O O X . . X O O O
      O O O X . . X O O O
      O O O X . . X O O O
    `,
  },
] as const satisfies readonly Drawing[];
