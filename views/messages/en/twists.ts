import type { Words } from "../helpers.ts";
import { count } from "./language.ts";

/** `spoken` and `sign` mark a held tile for screen readers and for text browsers. */
export const twists = {
  title: "Ice, mist and locks",
  help: [
    "The Journey’s last three chapters each have a twist, which holds some tiles until you free them. A held tile still blocks paths.",
    "A shuffle leaves ice and mist where they are. Locks and keys move with their tiles.",
    "Hints know the twists. If no shuffle could save your board, the twist ends and every tile is free.",
  ],
  key: { name: "Key", label: "key", spoken: "Key" },
  faceDown: { name: "Face down", label: "?", spoken: "Face down" },
  ice: {
    rule: "An iced tile thaws when a tile beside it is removed.",
    lesson: "Remove the glowing pair, and the ice beside it will melt.",
    refusal: "That tile is iced. Remove a tile beside it first.",
    ended: "No shuffle could save this board, so the ice has melted.",
    freed: (n: number) => `${count(n, "tile")} thawed.`,
    spoken: (tile: string) => `${tile}, iced`,
    sign: "(ice)",
  },
  mist: {
    rule: "A tile lies face down until a cell beside it is empty.",
    lesson: "Remove the glowing pair to see what lies beside it.",
    refusal: "That tile is face down. Remove a tile beside it first.",
    ended: "No shuffle could save this board, so the mist has lifted.",
    freed: (n: number) => `${count(n, "tile")} turned face up.`,
    spoken: (tile: string) => `${tile}, in the mist`,
    sign: "(mist)",
  },
  locks: {
    rule: "Clear a path between the two keys. Removing them opens every lock.",
    lesson: "The keys can be joined now. Remove them to open every lock.",
    refusal: "That tile is locked. Remove the two keys first.",
    ended: "No shuffle could save this board, so the locks have opened.",
    freed: (n: number) => `${count(n, "tile")} unlocked.`,
    spoken: (tile: string) => `${tile}, locked`,
    sign: "(lock)",
  },
} satisfies Words;
