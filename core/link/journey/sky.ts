import type { Drawing } from "./drawing.ts";

/** Chapter 6 brings the last two shifts, and the largest boards. */
export const SKY = [
  {
    id: "star",
    kinds: 17,
    shift: "inward",
    picture: `
      . . . . O O . . . .
      . . . . O O . . . .
      . . . O O O O . . .
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O O O O O O . .
      . . O O O O O O . .
      . O O O O O O O O .
      . O O O . . O O O .
      O O . . . . . . O O
    `,
  },
  {
    id: "mooncake",
    kinds: 18,
    shift: "outward",
    picture: `
      . . O O . . O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O # # O O O O
      . O O # . . # O O .
      . O O # . . # O O .
      O O O O # # O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O O . . O O . .
    `,
  },
  {
    id: "lightning",
    kinds: 19,
    shift: "shear-cols",
    picture: `
      . . . . O O O O O O
      . . . O O O O O O .
      . . . O O O O O . .
      . . O O O O O . . .
      . . O O O O . . . .
      . O O O O O O O O O
      . O O O O O O O O O
      O O O O O O O O O .
      . . . . O O O O . .
      . . . O O O O . . .
      . . . O O O . . . .
      . . O O O . . . . .
      . . O O . . . . . .
      . O O . . . . . . .
      . O . . . . . . . .
    `,
  },
  {
    id: "moon",
    kinds: 20,
    shift: "left",
    picture: `
      . . . . O O O . . .
      . . O O O O . . . .
      . O O O O . . . # .
      . O O O O . . . . .
      O O O O O . . . . .
      O O O O O . . . . .
      O O O O O . . . . .
      O O O O O O . . . O
      O O O O O O O . O O
      . O O O O O O O O O
      . O O O O O O O O .
      . . O O O O O O . .
      . . . . O O O . . .
    `,
  },
  {
    id: "cloud",
    kinds: 21,
    shift: "up",
    picture: `
      . . . O O O . . . .
      . . O O O O O . . .
      . . O O O O O O O .
      . O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . . . . . . . . .
      . O . . O . . O . .
      . O . . O . . O . .
      . . O . . O . . O .
      . . O . . O . . O .
    `,
  },
  {
    id: "balloon",
    kinds: 22,
    shift: "outward",
    picture: `
      . . . O O O O . . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O O O O O O . .
      . . . O O O O . . .
      . . . # . . # . . .
      . . . # . . # . . .
      . . . O O O O . . .
      . . . O O O O . . .
    `,
  },
  {
    id: "rabbit",
    kinds: 22,
    shift: "join-rows",
    picture: `
      . O O . . . . O O .
      . O O . . . . O O .
      . O O O . . O O O .
      . O O O . . O O O .
      . . O O . . O O . .
      . . O O . . O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O # O O O O # O O
      O O O O O O O O O O
      O O O O # # O O O O
      . O O O O O O O O .
      . . O O O O O O . .
    `,
  },
  {
    id: "rocket",
    kinds: 23,
    shift: "split-rows",
    picture: `
      . . . . O O . . . .
      . . . O O O O . . .
      . . O O O O O O . .
      . . O O O O O O . .
      . . O O # # O O . .
      . . O O # # O O . .
      . . O O O O O O . .
      . . O O O O O O . .
      . . O O O O O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
      O O . # # # # . O O
      O . . O O O O . . O
      . . . O O O O . . .
      . . . . O O . . . .
    `,
  },
  {
    id: "palace",
    kinds: 24,
    shift: "outward",
    picture: `
      . . . . # # . . . .
      . . . O O O O . . .
      O . O O O O O O . O
      O O O O O O O O O O
      . . O # O O # O . .
      . . O O O O O O . .
      O . O O O O O O . O
      O O O O O O O O O O
      . O O O O O O O O .
      . O O O . . O O O .
      . O O O . . O O O .
      . O O O . . O O O .
      O O O O O O O O O O
      O O O O O O O O O O
    `,
  },
  {
    id: "dragon",
    kinds: 25,
    shift: "inward",
    picture: `
      . . . . # . . # . .
      . . . # . . # . . .
      . . O O O O O O . .
      O O O # O O O O O .
      O O O O O O O O O #
      . . . O O O O O O .
      O O O O O . O O O #
      . . . . . O O O O .
      . . O O O O O O O #
      . O O O O O O O . .
      O O O O O O # . . .
      O O O O . . . . O O
      O O O O . . O . O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O . O . . O . O
    `,
  },
] as const satisfies readonly Drawing[];
