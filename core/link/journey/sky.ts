import type { Drawing } from "./drawing.ts";

/** Chapter 6 brings the last two shifts, and the largest boards. */
export const SKY = [
  {
    id: "mooncake",
    kinds: 12,
    shift: "outward",
    picture: `
      . . . O O O O . . .
      . O O O O O O O O .
      . O O O O O O O O .
      O O O # O O # O O O
      O O O O # # O O O O
      O O O O # # O O O O
      O O O # O O # O O O
      . O O O O O O O O .
      . O O O O O O O O .
      . . . O O O O . . .
    `,
  },
  {
    id: "star",
    kinds: 11,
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
    id: "lightning",
    kinds: 18,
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
    kinds: 15,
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
    kinds: 13,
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
    kinds: 13,
    shift: "join-cols",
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
    id: "palace",
    kinds: 24,
    shift: "outward",
    picture: `
      . . . . # # . . . .
      . . . O O O O . . .
      . O O O O O O O O .
      . . . O # # O . . .
      . . . O O O O . . .
      . O O O O O O O O .
      O O O O O O O O O O
      . . O O O O O O . .
      . . O O . . O O . .
      . . O O . . O O . .
      . . O O . . O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
    `,
  },
  {
    id: "rabbit",
    kinds: 15,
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
    kinds: 19,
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
    id: "dragon",
    kinds: 11,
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
