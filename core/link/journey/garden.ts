import type { Drawing } from "./drawing.ts";

/** Chapter 1: tiles alone, and few kinds. */
export const GARDEN = [
  {
    id: "heart",
    kinds: 4,
    shift: "none",
    picture: `
      . O . . . O .
      O O O . O O O
      O O O O O O O
      . O O O O O .
      . . O O O . .
      . . . O . . .
    `,
  },
  {
    id: "tulip",
    kinds: 5,
    shift: "none",
    picture: `
      . O . O . O .
      . O O O O O .
      . O O O O O .
      . . O O O . .
      . . . O . . .
      O . . O . . O
      O O . O . O O
      . . O O O . .
    `,
  },
  {
    id: "umbrella",
    kinds: 6,
    shift: "none",
    picture: `
      . . O O O . .
      . O O O O O .
      O O O O O O O
      O O O O O O O
      . . . O . . .
      . . . O . . .
      . . . O . . .
      . O . O . . .
      . O O O . . .
    `,
  },
  {
    id: "kite",
    kinds: 6,
    shift: "none",
    picture: `
      . . . O . . .
      . . O O O . .
      . O O O O O .
      O O O O O O O
      . O O O O O .
      . . O O O . .
      . . O O O . .
      . . . O . . .
      . . . O . . .
      . . . . O . .
      . . . . . O O
    `,
  },
  {
    id: "cherries",
    kinds: 7,
    shift: "none",
    picture: `
      . . . . O O O .
      . . . O O . O O
      . . O . . O . .
      . O . . . O . .
      . O . . . O . .
      O O O . . O . .
      O O O . O O O .
      O O O . O O O .
      . . . . O O O .
    `,
  },
  {
    id: "mushroom",
    kinds: 7,
    shift: "none",
    picture: `
      . . O O O O . .
      . O O O O O O .
      O O O O O O O O
      O O O O O O O O
      . . . O O . . .
      . . . O O . . .
      . . O O O O . .
    `,
  },
  {
    id: "return",
    kinds: 8,
    shift: "none",
    picture: `
      O O O O O O O O
      O . . . . . . O
      O . O O O O . O
      O . O . . O . O
      O . O . . O . O
      O . O O O O . O
      O . . . . . . O
      O O O O O O O O
    `,
  },
  {
    id: "butterfly",
    kinds: 9,
    shift: "none",
    picture: `
      . . O . O . .
      O . . O . . O
      O O . O . O O
      O O O O O O O
      O O O O O O O
      . . O O O . .
      . O O O O O .
      O O O . O O O
      O O . . . O O
    `,
  },
  {
    id: "teacup",
    kinds: 9,
    shift: "none",
    picture: `
      . O . . O . . .
      . . O . . O . .
      . O . . O . . .
      . . . . . . . .
      O O O O O O O O
      O O O O O O . O
      O O O O O O . O
      O O O O O O O .
      . O O O O . . .
      O O O O O O O .
    `,
  },
  {
    id: "gourd",
    kinds: 10,
    shift: "none",
    picture: `
      . . . . O O .
      . . . O . . .
      . . O O O . .
      . O O O O O .
      . O O O O O .
      . . O O O . .
      . O O O O O .
      O O O O O O O
      O O O O O O O
      O O O O O O O
      . O O O O O .
    `,
  },
] as const satisfies readonly Drawing[];
