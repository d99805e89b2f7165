import type { Drawing } from "./drawing.ts";

/** Chapter 2 brings stones. */
export const MOUNTAIN = [
  {
    id: "bird",
    kinds: 7,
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
    id: "teapot",
    kinds: 8,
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
    id: "pine",
    kinds: 8,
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
    id: "peaks",
    kinds: 9,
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
    kinds: 10,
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
    kinds: 10,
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
    id: "panda",
    kinds: 11,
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
  {
    id: "bell",
    kinds: 11,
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
    kinds: 12,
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
    kinds: 13,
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
      . O O O O O O .
      . O O # # O O .
      . O O # # O O .
    `,
  },
] as const satisfies readonly Drawing[];
