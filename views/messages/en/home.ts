import { count } from "./language.ts";

export const home = {
  custom: "Custom",
  places: "Other pages",
  more: { title: "More", note: "Daily, other modes, your games", me: "History and bests" },
  tiles: (tiles: number) => count(tiles, "tile"),
  casual: {
    about: "No clock, and free hints, shuffles and undo. Pick a board.",
    sizes: { small: "Small", medium: "Medium", large: "Large" },
  },
  notes: {
    basic: "5 minutes",
    casual: "No clock",
    levels: "25 boards",
    shisen: "Mahjong tiles",
    endgame: "Think ahead",
    standard: "Standard",
    small: "Quicker",
    ninetyEight: "The classic",
    daily: "New every day",
  },
  daily: {
    finished: (done: number, all: number) => `${done} of ${all} finished today`,
    done: "Finished",
  },
  run: {
    continue: "Continue your run",
    another: "Start a new run",
    here: "(your run is here)",
  },
  shisen: {
    about: "Link with mahjong tiles, against a stopwatch. A hint, shuffle or undo makes the game unranked.",
    tiles: "Tiles",
    shifts: { down: "Slide", none: "Stay" },
    ranked: "Standard, with sliding tiles, has a leaderboard",
  },
};
