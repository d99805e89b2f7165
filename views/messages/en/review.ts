import type { Words } from "../helpers.ts";
import { count, intl } from "./language.ts";

export const review = {
  title: "Review",
  of: (mode: string) => `Review: ${mode}`,
  description: (mode: string) => `The moments that decided this game of ${mode}, and what would have worked.`,
  working: "Going over the game…",
  busy: "The coach is busy just now. The review will go on by itself.",
  refresh: "Look again",
  none: "Games of this mode have no review.",
  noMoves: "No move was made in this game.",
  underWay: "This run is still under way, so the review covers the levels that are cleared.",
  move: (move: number) => `Move ${move}`,
  watch: "See replay",
  playFromHere: "Play from here",
  unranked: "A game played from one of these moments is unranked.",
  replay: "Watch the replay",
  tryAgain: "Try this game again",
  lines: {
    accuracy: "Accuracy",
    grades: {
      best: "Best",
      good: "Good",
      inaccuracy: "Inaccuracy",
      mistake: "Mistake",
      blunder: "Blunder",
    },
    lastTurns: (judged: number, all: number) =>
      `Only the last ${judged} of the game's ${all} turns were judged.`,
    flawless: "No move was clearly worse than the coach's own. Well played!",
    graph: "Room on the board",
    graphSays: (first: number, least: number, last: number) =>
      `Room on the board, move by move: ${first}% at first, ${least}% at its tightest, ${last}% at the last move.`,
    made: "Move played",
    better: "Better move (marked)",
    picture: (name: string, from: string, to: string) => `${name}: from ${from} to ${to}.`,
    next: "Next balls",
    cost: (turns: number) => `It cost about as much as ${count(turns, "wasted turn")}.`,
    costTheGame: "It cost the rest of the game.",
    faults: {
      fatal: "This move ended the game; the marked one would have kept it going.",
      missedLine: "You could have cleared a line here.",
      shortLine: "The marked move would have cleared more balls.",
      missedLanding: "After the marked move, a new ball would have completed a line.",
      blockedLine: "This move put a ball in the way of another colour's line.",
      brokeLine: "This move took a ball out of a line that was under way.",
      missedFour: "After the marked move, one more ball would have completed a line.",
      missedThree: "After the marked move, two more balls would have completed a line.",
      missedUnblock: "The marked move would have opened a blocked line.",
      lostSpace: "The marked move would have left more room to move.",
      weaker: "The marked move looks better for making lines later.",
    },
  },
  link: {
    pairs: "Pairs removed",
    usualWait: "Usual wait",
    longestWait: "Longest wait",
    seconds: (seconds: number) => `${intl.number(seconds)} s`,
    minutes: (minutes: number, seconds: number) => `${minutes} min ${seconds} s`,
    winnable: "The board could still have been cleared when the game ended.",
    nothing: "There was no wait to measure, and no pair was proven to have lost the board.",
    graph: "Time for each move",
    graphSays: (usual: string, longest: string) =>
      `Time for each move: usually ${usual}, and ${longest} at the longest.`,
    lostTitle: "Lost the board",
    lost:
      "After this pair the board could no longer be cleared without a shuffle; after the marked one it could.",
    lostForGood: "After this pair the board could no longer be cleared; after the marked one it could.",
    slowTitle: "A long look",
    slow: {
      pair: (wait: string, open: number) =>
        `You looked for ${wait} before taking the marked pair, ` +
        (open === 1 ? "the only one open." : `one of ${count(open, "pair")} that were open.`),
      shuffle: (wait: string) => `You looked for ${wait} and then shuffled, but the marked pair was open.`,
      end: (wait: string) => `The game ended after ${wait} without a move, and the marked pair was open.`,
    },
    played: "Pair taken",
    better: "Winning pair (marked)",
    open: "Open pair (marked)",
    picture: (name: string, first: string, second: string) => `${name}: ${first} and ${second}.`,
  },
  help: {
    about: "When a game is over, choose Review to go over it with the coach, who sees only what you saw.",
    points: [
      "In Lines you get an accuracy from 0 to 100, and up to three costliest moves, each with a better one. " +
      "The coach estimates each one’s cost in wasted turns: moves that achieve nothing while three more balls land. " +
      "Following every hint scores 100. Of a long game, the last 300 turns are judged.",
      "In Link you see your pace and your three longest waits, each with a pair that was open. " +
      "If a pair is proven to have lost the board, it comes first, with one that would have won.",
      "“Play from here” starts an unranked game at any of these moments.",
    ],
  },
} satisfies Words;
