import type { Drawing } from "./drawing.ts";

/** Chapter 3 brings shifts: the four that slide the whole board one way. */
export const RIVER = [
  {
    id: "steps",
    kinds: 7,
    shift: "down",
    picture: `
      . . . . . . . O
      . . . . . . O O
      . . . . . O O O
      . . . . O O O O
      . . . O O O O O
      . . O O O O O O
      . O O O O O O O
      O O O O O O O O
    `,
  },
  {
    id: "flag",
    kinds: 6,
    shift: "left",
    picture: `
      # O O . . . . .
      # O O O O . . .
      # O O O O O O .
      # O O O O O O O
      # O O O O O O O
      # O O O O O O .
      # O O O O . . .
      # O O . . . . .
      # . . . . . . .
      # . . . . . . .
    `,
  },
  {
    id: "fish",
    kinds: 8,
    shift: "left",
    picture: `
      . . . O O . . .
      . . O O O O . O
      . O O O O O . O
      O # O O O O O O
      O O O O O O O O
      . O O O O O . O
      . . O O O O . O
      . . . O . . . .
    `,
  },
  {
    id: "sailboat",
    kinds: 8,
    shift: "down",
    picture: `
      . . . # O . . .
      . . O # O O . .
      . . O # O O . .
      . O O # O O O .
      . O O # O O O .
      O O O # O O O O
      . . . # . . . .
      O O O O O O O O
      . O O O O O O .
      . . O O O O . .
    `,
  },
  {
    id: "bridge",
    kinds: 9,
    shift: "up",
    picture: `
      . . # . . # . .
      # . O O O O . #
      . O O O O O O .
      O O O O O O O O
      O O O O O O O O
      O O O . . O O O
      O O . . . . O O
      O O . . . . O O
    `,
  },
  {
    id: "willow",
    kinds: 9,
    shift: "up",
    picture: `
      . O O O O O .
      O O O O O O O
      O O O O O O O
      O O O O O O O
      O O O # O O O
      O . O # O . O
      O . O # O . O
      O . . # . . O
      . . . # . . .
      . . # # # . .
    `,
  },
  {
    id: "duck",
    kinds: 11,
    shift: "right",
    picture: `
      . . . . O O O .
      . . . . O # O O
      . . . . O O O .
      O . . . . O O .
      O O . . O O O O
      O O O O O O O O
      O O O O O O O O
      . O O O O O O O
      . . O O O O O .
    `,
  },
  {
    id: "crab",
    kinds: 12,
    shift: "right",
    picture: `
      O . O . . O . O
      O O O . . O O O
      . O . . . . O .
      . O # . . # O .
      . O O O O O O .
      O O O O O O O O
      . O O O O O O .
      O O O O O O O O
      . O O O O O O .
      O . . . . . . O
    `,
  },
  {
    id: "frog",
    kinds: 11,
    shift: "down",
    picture: `
      O O O . . O O O
      O # O O O O # O
      O O O O O O O O
      O # O O O O # O
      . O # # # # O .
      . . O O O O . .
      O . O O O O . O
      O O O O O O O O
      O O . O O . O O
    `,
  },
  {
    id: "turtle",
    kinds: 12,
    shift: "left",
    picture: `
      . . . O O . . .
      . . . O O . . .
      O O . O O . O O
      . O O O O O O .
      . O O O O O O .
      O O O # # O O O
      O O O # # O O O
      . O O O O O O .
      . O O O O O O .
      O O . O O . O O
      . . . O O . . .
    `,
  },
] as const satisfies readonly Drawing[];
