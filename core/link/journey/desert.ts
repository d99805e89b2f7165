import type { Drawing } from "./drawing.ts";

/** Chapter 5 brings the shears. */
export const DESERT = [
  {
    id: "hourglass",
    kinds: 12,
    shift: "split-rows",
    picture: `
      # # # # # # # #
      O O O O O O O O
      O O O O O O O O
      . O O O O O O .
      . . O O O O . .
      . . . O O . . .
      . . . O O . . .
      . . O O O O . .
      . O O O O O O .
      O O O O O O O O
      O O O O O O O O
      # # # # # # # #
    `,
  },
  {
    id: "camel",
    kinds: 15,
    shift: "shear-cols",
    picture: `
      . O O . . . . . . .
      O # O . . . . . . .
      O O O . . O . . O .
      . O O . O O . O O .
      . O O O O O O O O O
      . O O O O O O O O O
      . . O O O O O O O O
      . . . O O O O O O O
      . . . O O . . . O O
      . . . O O . . . O O
      . . . O O . . . O O
    `,
  },
  {
    id: "snake",
    kinds: 19,
    shift: "shear-rows",
    picture: `
      . . O O O O O O . .
      . O O O O O # O O .
      . O O . . O O O O O
      . O O . . . . . . .
      . O O O O O O O . .
      . . O O O O O O O .
      . . . . . . . O O .
      . . . . . . . O O .
      . . O O O O O O O .
      . O O O O O O O . .
      . O O . . . . . . .
      . O O O O O O . . O
      . . O O O O O O O .
    `,
  },
  {
    id: "melon",
    kinds: 10,
    shift: "down",
    picture: `
      . . . . O O . . . .
      . . . . O O . . . .
      . . . O O O O . . .
      . . . O # O O . . .
      . . O O O O O O . .
      . . O O O # O O . .
      . O O # O O O O O .
      . O O O O O O # O .
      O O O O O O O O O O
      # O O O O O O O O #
      . # # # # # # # # .
    `,
  },
  {
    id: "eagle",
    kinds: 18,
    shift: "split-cols",
    picture: `
      O . . . . . . . . O
      O O . . O O . . O O
      O O . . O # O . O O
      O O O . O O . O O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O O O O O O . .
      . . . . O O . . . .
      . . . O O O O . . .
      . . O O O O O O . .
      . . O . O O . O . .
    `,
  },
  {
    id: "pipa",
    kinds: 14,
    shift: "join-cols",
    picture: `
      . . . O O . . . .
      . . . # O . . . .
      . . . . O # . . .
      . . . # O . . . .
      . . . . O # . . .
      . . . . O . . . .
      . . . O O O . . .
      . . O O O O O . .
      . . O O O O O . .
      . O O O O O O O .
      . O O O O O O O .
      O O O O O O O O O
      O O O # # # O O O
      O O O O O O O O O
      . O O O O O O O .
      . . O O O O O . .
    `,
  },
  {
    id: "yurt",
    kinds: 10,
    shift: "down",
    picture: `
      . . . . # # . . . .
      . . . O O O O . . .
      . . O O O O O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
      O # O O O O O O # O
      O O O O # # O O O O
      O O O O # # O O O O
      O O O O # # O O O O
    `,
  },
  {
    id: "robe",
    kinds: 13,
    shift: "shear-rows",
    picture: `
      . . O O . . O O . .
      O O O O . . O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O . O O O O . O O
      O O . # # # # . O O
      . . . O O O O . . .
      . . O O O O O O . .
      . . O O O O O O . .
      . O O O O O O O O .
      . O O O O O O O O .
      O O O O O O O O O O
    `,
  },
  {
    id: "tower",
    kinds: 14,
    shift: "shear-cols",
    picture: `
      . . . . . O . . . .
      . . . . O O . . . .
      . . . . O O O . . .
      . . . . . . . . . .
      O O . . O O . . O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . O O # O O # O O .
      . O O # O O # O O .
      . O O O O O O O O .
      . O O O O O O O O .
      O O O O # # O O O O
      O O O O # # O O O O
      O O O O # # O O O O
    `,
  },
  {
    id: "horse",
    kinds: 10,
    shift: "right",
    picture: `
      . . . O . O . . . .
      . . O O O O # . . .
      . O O O O O O # . .
      . O # O O O O O # .
      O O O O O O O O # .
      O O O O O O O O O #
      O O O . O O O O O #
      O O . . O O O O O #
      . . . . O O O O O #
      . . . O O O O O O O
      . . O O O O O O O O
      . O O O O O O O O O
      . O O O O O O O O O
    `,
  },
] as const satisfies readonly Drawing[];
