import type { Drawing } from "./drawing.ts";

/** Chapter 3 brings shifts: the four that slide the whole board one way. */
export const RIVER = [
  {
    id: "steps",
    kinds: 9,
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
    kinds: 10,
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
    kinds: 10,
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
    kinds: 11,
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
    id: "willow",
    kinds: 12,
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
    id: "bridge",
    kinds: 12,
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
    id: "duck",
    kinds: 13,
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
    kinds: 13,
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
    kinds: 14,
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
    kinds: 15,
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
