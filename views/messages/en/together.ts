import type { Words } from "../helpers.ts";
import { count } from "./language.ts";

const pairs = (n: number): string => count(n, "pair");

export const together = {
  title: "Together",
  note: "One board for 2 to 4, no clock",
  preview: {
    subject: (host: string) =>
      host ? `${host} invites you to clear a board together` : "Clear a board together",
    description:
      "One board for all of you, with no clock. Play live, or a few pairs a day. No app, no sign-up.",
  },
  heading: {
    open: "One board for all of you",
    underWay: "The board is under way",
    cleared: "You cleared it together!",
    clearedByOthers: "They cleared it together!",
    ended: "This board was put away",
  },
  advice: {
    start: "Start whenever you like. The others can join later, even on another day.",
    join: "Sit down and help. There is no clock.",
    full: "All the seats are taken.",
    locked: "The host has locked this room.",
    removed: "The host has removed you.",
  },
  join: "Join in",
  start: "Start the board",
  next: "Next board",
  menu: "Invite and more",
  size: "Board",
  end: "Put this board away",
  confirmEnd: "Yes, end it for everyone",
  names: { generated: "Give out friendly names", own: "Use our own names" },
  away: "away",
  pairs,
  pointedAt: "a partner’s selection",
  took: (name: string) => `${name} took a pair`,
  begun: "A new board is ready",
  meanwhile: (shares: readonly (readonly [name: string, pairs: number])[]) =>
    `Since your last move, ${shares.map(([name, n]) => `${name} took ${pairs(n)}`).join(", ")}.`,
  ownShare: (n: number) => `You took ${pairs(n)}`,
  help: [
    "“Together”, under More on the menu, opens a room in which two to four people clear one Link board. Send its link. Anyone with a seat can start, and the others can join in the middle.",
    "There is no clock. Play live, or a few pairs a day: the menu’s Continue leads back to the board, and it tells you what the others have done. A board is kept for 90 days after the last move.",
    "Each of you has a colour, and sees the tile that the others have selected. Use that to point at a tile. If a partner takes a tile just before you, nothing is lost. Hints and shuffles are free, and only you see your hint.",
    "Everyone keeps their own language, tiles and easy mode. The result counts each one’s pairs.",
  ],
} satisfies Words;
