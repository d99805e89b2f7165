import type { Drawing } from "./drawing.ts";

/** Chapter 7 brings ice. Its marked tiles are iced. */
export const GLACIER = [
  {
    id: "frozenWindow",
    kinds: 12,
    shift: "none",
    twist: "ice",
    picture: `
      O O O O O O O O
      O X X O O X X O
      O X X O O X X O
      O O O O O O O O
      O X X O O X X O
      O X X O O X X O
      O O O O O O O O
    `,
  },
  {
    id: "mitten",
    kinds: 13,
    shift: "none",
    twist: "ice",
    picture: `
      . . . O O O . .
      . . O O O O O .
      O . O O X O O O
      O . O X O X O O
      O O O O X O O O
      O O O O O O O O
      . O O O O O O O
      . . O O O O O .
      . . X X X X X .
      . . X X X X X .
    `,
  },
  {
    id: "snowflake",
    kinds: 19,
    shift: "none",
    twist: "ice",
    picture: `
      . . . O . O . . .
      . O . . O . . O .
      O O O . X . O O O
      . O X O X O X O .
      . . . X X X . . .
      O O O X . X O O O
      . . . X X X . . .
      . O X O X O X O .
      O O O . X . O O O
      . O . . O . . O .
      . . . O . O . . .
    `,
  },
  {
    id: "bobbleHat",
    kinds: 11,
    shift: "none",
    twist: "ice",
    picture: `
      . . . X X . . .
      . . . X X . . .
      . . O O O O . .
      . O O O O O O .
      O O O O O O O O
      O X O X X O X O
      O O O O O O O O
      X X X X X X X X
      X X X X X X X X
    `,
  },
  {
    id: "skate",
    kinds: 13,
    shift: "none",
    twist: "ice",
    picture: `
      O O O O . . . . .
      O O O X . . . . .
      O O O O . . . . .
      O O O X O . . . .
      O O O O O X O . .
      O O O O O O O O O
      O O O O O O O O O
      . X . . . . X . X
      X X X X X X X X X
    `,
  },
  {
    id: "snowman",
    kinds: 13,
    shift: "none",
    twist: "ice",
    picture: `
      . . . X X X . . .
      . X X X X X X X .
      . . O O O O O . .
      . . O # O # O . .
      . . O O X O O . .
      O . . X X X . . O
      . O O O O O O O .
      O O O O X O O O O
      O O O X . X O O O
      O O O O X O O O O
      . O O O O O O O .
    `,
  },
  {
    id: "igloo",
    kinds: 16,
    shift: "none",
    twist: "ice",
    picture: `
      . . . X X X X . . .
      . . O O O O O O . .
      . X X O X X O X X .
      . O O O O O O O O .
      X O X X O O X X O X
      O O O O O O O O O O
      X X O O . . O O X X
      O O O O . . O O O O
      X X O O . . O O X X
      O O O O . . O O O O
    `,
  },
  {
    id: "penguin",
    kinds: 15,
    shift: "none",
    twist: "ice",
    picture: `
      . . . O O O O . . .
      . . O O O O O O . .
      . . O # O O # O . .
      . . O O X X O O . .
      . O O X X X X O O .
      O O O X X X X O O O
      O O X X X X X X O O
      O . X X X X X X . O
      . . O X X X X O . .
      . . O O X X O O . .
      . O O O . . O O O .
    `,
  },
  {
    id: "whale",
    kinds: 15,
    shift: "none",
    twist: "ice",
    picture: `
      O . . . O . . . . .
      . O . O . . . . . .
      . . O . . . . O . O
      . O O O O . . O O O
      O O O O O O . . O .
      O O O O O O O . O O
      O # O O O O O O O O
      O O O O O O O O O O
      X X X X X O O X X .
      X X X X X X X X X .
      . X X X X X X X . .
    `,
  },
  {
    id: "polarBear",
    kinds: 13,
    shift: "none",
    twist: "ice",
    picture: `
      O O . . . . . . O O
      O X O O O O O O X O
      . O X X X X X X O .
      O X X X X X X X X O
      O X X # X X # X X O
      O X X X X X X X X O
      O X X X O O X X X O
      O X X O # # O X X O
      O O X O O O O X O O
      . O X X O O X X O .
      . . O O O O O O . .
    `,
  },
] as const satisfies readonly Drawing[];
