import type { Words } from "../helpers.ts";

export const easy = {
  title: "Easy mode",
  note: "Large and calm",
  play: "Play",
  board: (stage: number) => `Board ${stage}`,
  promise: "No clock. Hints are free.",
  hint: "Tap the two glowing tiles.",
  cleared: (stage: number) => `Well done! Board\u00a0${stage} is cleared.`,
  next: "Next board",
  turnOff: "Turn off easy mode",
  send: "Large text, large tiles and one big button. To turn it on for someone else, send them this link:",
  help: [
    "Easy mode makes the text large on every page, and gives the menu one big button. It leads to boards with large tiles, no clock and free hints. When no pair is left to join, the tiles are shuffled for you.",
    "The boards keep their size, and every third one adds a kind of tile, up to twelve. Stop whenever you like: the big button leads back to the same board, also on another day.",
    "Turn it on in Settings, where there is also a link that turns it on for whoever opens it. The menu has a button to turn it off.",
  ],
} satisfies Words;
