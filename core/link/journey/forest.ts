import type { Drawing } from "./drawing.ts";

/** Chapter 8 brings mist, which covers every tile with no free side. So its shapes are solid. */
export const FOREST = [
  {
    id: "acorn",
    kinds: 22,
    shift: "none",
    twist: "mist",
    picture: `
      . . . O O . . .
      . O O O O O O .
      O O O O O O O O
      O O O O O O O O
      . O O O O O O .
      . O O O O O O .
      . O O O O O O .
      . . O O O O . .
      . . . O O . . .
    `,
  },
  {
    id: "leaf",
    kinds: 23,
    shift: "none",
    twist: "mist",
    picture: `
      . . . . . O O O O
      . . . O O O O O O
      . . O O O O O O O
      . O O O O O O O O
      . O O O O O O O .
      . O O O O O O O .
      . O O O O O O . .
      . O O O O O . . .
      O O . . . . . . .
    `,
  },
  {
    id: "apple",
    kinds: 18,
    shift: "none",
    twist: "mist",
    picture: `
      . . . . . O O O .
      . . . . O O . . .
      . O O . O . O O .
      O O O O O O O O O
      O O O O O O O O O
      O O O O O O O O O
      O O O O O O O O O
      O O O O O O O O O
      . O O O O O O O .
      . . O O . O O . .
    `,
  },
  {
    id: "snail",
    kinds: 18,
    shift: "none",
    twist: "mist",
    picture: `
      . . . . . . . O . O
      . . . . . . . O . O
      . O O O O . . O O O
      O O O O O O . O O O
      O O O O O O O . O O
      O O O # O O O . O O
      O O O O O O O . O O
      O O O O O O O O O O
      . O O O O O O O O O
      O O O O O O O O O .
    `,
  },
  {
    id: "ghost",
    kinds: 17,
    shift: "none",
    twist: "mist",
    picture: `
      . . O O O O O . .
      . O O O O O O O .
      O O O O O O O O O
      O O . O O O . O O
      O O O O O O O O O
      O O O O O O O O O
      O O O O . O O O O
      O O O O . O O O O
      O O O O O O O O O
      O . O . O . O . O
    `,
  },
  {
    id: "witchHat",
    kinds: 25,
    shift: "none",
    twist: "mist",
    picture: `
      . . . . . . O O . .
      . . . . . O O O O .
      . . . . O O O . . .
      . . . . O O O . . .
      . . . O O O O O . .
      . . . O O O O O . .
      . . O O O O O O . .
      . . O O O O O O . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
    `,
  },
  {
    id: "bat",
    kinds: 23,
    shift: "none",
    twist: "mist",
    picture: `
      O . . O . . O . . O
      O O . O O O O . O O
      O O O # O O # O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O . O O O O . O O
      O . . O O O O . . O
      . . . . O O . . . .
      . . . O . . O . . .
    `,
  },
  {
    id: "squirrel",
    kinds: 24,
    shift: "none",
    twist: "mist",
    picture: `
      . . . . . . O O O .
      . O . O . O O O O O
      . O O O . O O O O O
      O # O O . O O O . O
      O O O O . O O O . .
      . O O O O . O O O .
      O O O O O . O O O O
      . O O O O O O O O O
      . O O O O O O O O O
      . O O O O O O O O .
      O O O O O O O O . .
    `,
  },
  {
    id: "oak",
    kinds: 22,
    shift: "none",
    twist: "mist",
    picture: `
      . . . O O O O . . .
      . O O O O O O O O .
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . . O O O O . . .
      . . . O O O O . . .
      . . . O O O O . . .
      . . O O O O O O . .
    `,
  },
  {
    id: "wolf",
    kinds: 22,
    shift: "none",
    twist: "mist",
    picture: `
      O O . . . . . . O O
      O O O . . . . O O O
      O O O O O O O O O O
      O O O O O O O O O O
      O O # O O O O # O O
      O O O O O O O O O O
      O O O O O O O O O O
      . O O O O O O O O .
      . . O O O O O O . .
      . . O O O O O O . .
      . . . O # # O . . .
      . . . . O O . . . .
    `,
  },
] as const satisfies readonly Drawing[];
