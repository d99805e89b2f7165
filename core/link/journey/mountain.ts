import type { Drawing } from "./drawing.ts";

/** Chapter 2 brings stones. */
export const MOUNTAIN = [
  {
    id: "bird",
    kinds: 8,
    shift: "none",
    picture: `
      . O O O . . . .
      O O # O . . . O
      . O O O O . O O
      . O O O O O O O
      . O O O O O O .
      . . O O O O . .
      . . . O . O . .
    `,
  },
  {
    id: "pine",
    kinds: 9,
    shift: "none",
    picture: `
      . . . O . . .
      . . O O O . .
      . O O O O O .
      . . O O O . .
      . O O O O O .
      O O O O O O O
      . . O O O . .
      O O O O O O O
      . . . # . . .
      . . # # # . .
    `,
  },
  {
    id: "teapot",
    kinds: 9,
    shift: "none",
    picture: `
      . . . # # . . .
      . . . O O . . .
      O . O O O O # #
      O . O O O O . #
      O O O O O O . #
      . O O O O O # #
      . O O O O O . .
      . . O O O O . .
    `,
  },
  {
    id: "peaks",
    kinds: 12,
    shift: "none",
    picture: `
      . . . O O . . .
      . . . O O . . .
      . . . O O . . .
      O O . O O . O O
      O O . O O . O O
      O O . O O . O O
      O O . O O . O O
      O O O O O O O O
      # # # # # # # #
    `,
  },
  {
    id: "fox",
    kinds: 9,
    shift: "none",
    picture: `
      O . . . . . . O
      O O . . . . O O
      O O O . . O O O
      O O O O O O O O
      O O # O O # O O
      O O O O O O O O
      . O O O O O O .
      . . O O O O . .
      . . . # # . . .
    `,
  },
  {
    id: "hut",
    kinds: 9,
    shift: "none",
    picture: `
      . . . O O . # .
      . . O O O O # .
      . O O O O O O .
      O O O O O O O O
      . O O O O O O .
      . O # O O # O .
      . O O O O O O .
      . O O . . O O .
      . O O . . O O .
    `,
  },
  {
    id: "bell",
    kinds: 8,
    shift: "none",
    picture: `
      . . . # # . . .
      . . O O O O . .
      . O O O O O O .
      . O O O O O O .
      . O O O O O O .
      . O O O O O O .
      . O O O O O O .
      O O O O O O O O
      O O O O O O O O
      . . . # # . . .
    `,
  },
  {
    id: "owl",
    kinds: 9,
    shift: "none",
    picture: `
      O . . . . . . O
      O O O O O O O O
      O # . O O . # O
      O . . O O . . O
      O O O # # O O O
      O O O O O O O O
      O O O O O O O O
      . O O O O O O .
      . . O O O O . .
      . . # . . # . .
    `,
  },
  {
    id: "pagoda",
    kinds: 14,
    shift: "none",
    picture: `
      . . . # # . . .
      . . . O O . . .
      . O O O O O O .
      . . . O O . . .
      . . O O O O . .
      O O O O O O O O
      . . O # # O . .
      . . O O O O . .
      O O O O O O O O
      . . O O O O . .
      . . O # # O . .
      . O O # # O O .
    `,
  },
  {
    id: "panda",
    kinds: 8,
    shift: "none",
    picture: `
      # # . . . . # #
      # O O O O O O #
      O O O O O O O O
      O O # O O # O O
      O # # O O # # O
      O O O O O O O O
      O O O # # O O O
      . O O O O O O .
      . . O O O O . .
    `,
  },
] as const satisfies readonly Drawing[];
