import type { Drawing } from "./drawing.ts";

/** Chapter 5 brings the shears. */
export const DESERT = [
  {
    id: "melon",
    kinds: 14,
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
    id: "hourglass",
    kinds: 15,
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
    kinds: 16,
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
    kinds: 16,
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
    id: "yurt",
    kinds: 17,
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
    id: "pipa",
    kinds: 18,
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
    id: "eagle",
    kinds: 19,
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
    id: "robe",
    kinds: 19,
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
    id: "horse",
    kinds: 20,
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
  {
    id: "tower",
    kinds: 21,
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
] as const satisfies readonly Drawing[];
