import type { Drawing } from "./drawing.ts";

/** Chapter 4 brings the shifts that split the board or join its halves. */
export const TOWN = [
  {
    id: "tanghulu",
    kinds: 12,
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
    kinds: 13,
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
    id: "rice",
    kinds: 13,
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
    id: "vase",
    kinds: 15,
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
    kinds: 15,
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
    id: "drum",
    kinds: 16,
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
    id: "luck",
    kinds: 16,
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
    id: "cat",
    kinds: 17,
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
    kinds: 18,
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
