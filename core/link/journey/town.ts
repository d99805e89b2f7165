import type { Drawing } from "./drawing.ts";

/** Chapter 4 brings the shifts that split the board or join its halves. */
export const TOWN = [
  {
    id: "tanghulu",
    kinds: 11,
    shift: "join-cols",
    picture: `
      . . # . .
      . O O O .
      O O O O O
      O O O O O
      . O O O .
      . . # . .
      . O O O .
      O O O O O
      O O O O O
      . O O O .
      . . # . .
      . O O O .
      O O O O O
      O O O O O
      . O O O .
      . . # . .
    `,
  },
  {
    id: "fan",
    kinds: 8,
    shift: "join-rows",
    picture: `
      . . O O O O . .
      . O O O O O O .
      O O O O O O O O
      O O O O O O O O
      O O O O O O O O
      O O O O O O O O
      . O O O O O O .
      . . O # # O . .
      . . . # # . . .
      . . . # # . . .
      . . . # # . . .
    `,
  },
  {
    id: "gate",
    kinds: 14,
    shift: "split-cols",
    picture: `
      . . O . . . . O . .
      . . O O O O O O . .
      O . . O O O O . . O
      O O O O O O O O O O
      . O O O # # O O O .
      O O O O O O O O O O
      O O . . . . . . O O
      O O . . . . . . O O
      O O . . . . . . O O
      O O . . . . . . O O
      O O . . . . . . O O
      # # . . . . . . # #
    `,
  },
  {
    id: "rice",
    kinds: 8,
    shift: "down",
    picture: `
      . . . . . . # . . #
      . . . . . # . . # .
      . . . O O O O # . .
      . . O O O O O O . .
      . O O O O O O O O .
      . . . . . . . . . .
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O O O O O O . .
      . . . # # # # . . .
    `,
  },
  {
    id: "luck",
    kinds: 12,
    shift: "split-rows",
    picture: `
      . . . . O O . . . .
      O O O O O O O O O O
      O O O O O O O O O O
      . . . . O O . . . .
      . O O O O O O O O .
      . O O O O O O O O .
      . . . . . . . . . .
      . O O O O O O O O .
      . O O . . . . O O .
      . O O . . . . O O .
      . O O O O O O O O .
      . O O O O O O O O .
    `,
  },
  {
    id: "drum",
    kinds: 14,
    shift: "split-rows",
    picture: `
      . # . . . . . . # .
      . . # . . . . # . .
      . . . . . . . . . .
      . O O O O O O O O .
      O O O O O O O O O O
      O # O O # # O O # O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O . . . . O . .
      . O O . . . . O O .
    `,
  },
  {
    id: "vase",
    kinds: 14,
    shift: "join-cols",
    picture: `
      . O O O O O O .
      . . O O O O . .
      . . . O O . . .
      . . . O O . . .
      . . O O O O . .
      . O O O O O O .
      O O O O O O O O
      O O O # # O O O
      O O O O O O O O
      . O O O O O O .
      . . O O O O . .
      . O O O O O O .
    `,
  },
  {
    id: "coin",
    kinds: 13,
    shift: "join-rows",
    picture: `
      . . . O O O O . . .
      . O O O O O O O O .
      . O O O O O O O O .
      O O O # . . # O O O
      O O O . . . . O O O
      O O O . . . . O O O
      O O O # . . # O O O
      . O O O O O O O O .
      . O O O O O O O O .
      . . . O O O O . . .
    `,
  },
  {
    id: "cat",
    kinds: 11,
    shift: "down",
    picture: `
      O . . . . . O . . .
      O O . . . O O . . .
      O O O O O O O . . .
      O # O O O # O . . .
      O O O # O O O . . .
      . O O O O O . . O O
      . . O O O . . . . O
      . O O O O O . . . O
      . O O O O O O . . O
      O O O O O O O . . O
      O O O O O O O . O O
      O O O O O O O O O .
    `,
  },
  {
    id: "lantern",
    kinds: 9,
    shift: "join-cols",
    picture: `
      . . . . # # . . . .
      . . . # # # # . . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . . # # # # . . .
      . . . . O O . . . .
      . . . . O O . . . .
      . . . . O O . . . .
    `,
  },
] as const satisfies readonly Drawing[];
