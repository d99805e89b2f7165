import type { Words } from "../helpers.ts";
import { count } from "./language.ts";

export const trainer = {
  title: "Trainer",
  note: "One-move puzzles",
  position: (number: number, of: number) => `Position ${number} of ${of}`,
  soFar: (right: number) => `Right so far: ${right}.`,
  task: {
    title: "Find a good move",
    own: "You went wrong here in one of your games.",
    set: "The obvious move is a mistake here.",
    lines98: "The small balls show where the next ones land.",
    how: "Pick a ball, then an empty cell. You have one move.",
  },
  verdicts: { right: "Right!", wrong: "Not quite." },
  yourMove: "Your move",
  /** What the better move achieves, or the player's own if that was right. */
  merits: {
    line: "The marked move completes a line.",
    landing: "After the marked move, a new ball completes a line.",
    four: "The marked move makes four in a row.",
    oneShort: "After the marked move, one more ball completes a line.",
    three: "The marked move lines up three.",
    twoShort: "After the marked move, two more balls complete a line.",
    unblock: "The marked move opens a blocked line.",
    space: "The marked move frees space.",
    prepare: "The marked move prepares a line.",
    position: "The coach finds no clearly better move.",
  },
  returns: (days: number) =>
    days === 1 ? "This position returns tomorrow." : `This position returns in ${count(days, "day")}.`,
  next: "Next position",
  summary: (right: number, of: number) => `Sitting complete: ${right} of ${of} right.`,
  nothingLeft: "That is all for today.",
  anotherSitting: "Train again",
  progress: "My progress",
  offer: {
    added: "These moments are now puzzles in your trainer.",
    practise: "Practise these",
    practised: "You have practised these moments. Any that you missed will return in the trainer.",
    open: "Open the trainer",
  },
  notYours: "Only the player of a game can practise its moments.",
  overview: {
    headings: { due: "Ready to train", waiting: "Nothing is due today", solved: "You have solved them all!" },
    nextReturn: (days: number) =>
      days === 1
        ? "The next position that you missed returns tomorrow."
        : `The next position that you missed returns in ${count(days, "day")}.`,
    ownDue: "Your mistakes to practise",
    ownSolved: "Your mistakes solved",
    setSolved: "Set positions solved",
    waiting: "Returning later",
    train: "Train",
    howToAdd: "For more positions, play a game of Lines and choose Review at its end.",
    play: "Play Lines",
  },
  help: {
    about: "The trainer turns your mistakes in Lines into puzzles: one position, one move.",
    points: [
      "Review a game of your own, and its costliest moves come first in the trainer. " +
      "After them comes a set of 100 positions in which the obvious move is a mistake.",
      "A move that a review would call best or good is right, and solves the position. " +
      "Otherwise you are shown a better move, and why it is better.",
      "A position that you miss returns after 1 day, then after 3, and then every 7 days until you solve it.",
      "A sitting is five positions. After each, the N key leads on. The trainer sets no best and counts for no streak.",
    ],
  },
} satisfies Words;
