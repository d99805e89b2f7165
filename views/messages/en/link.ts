import type { LinkCause } from "../../../core/link/causes.ts";
import type { Shift } from "../../../core/link/shift.ts";
import type { CauseWords, Words } from "../helpers.ts";
import { count } from "./language.ts";
import { stages } from "./stages.ts";
import { mahjong, pictureSets } from "./tiles.ts";

/** A shift as it looks on the board, and on the board turned for an upright phone, if that differs. */
const shifts: Readonly<Record<Shift, readonly [upright: string, turned?: string]>> = {
  "none": ["Tiles stay where they are"],
  "down": ["Tiles slide down", "Tiles slide right"],
  "left": ["Tiles slide left", "Tiles slide up"],
  "up": ["Tiles slide up", "Tiles slide left"],
  "right": ["Tiles slide right", "Tiles slide down"],
  "split-rows": ["Top half slides up, bottom half down", "Left half slides left, right half right"],
  "split-cols": ["Left half slides left, right half right", "Top half slides up, bottom half down"],
  "join-rows": ["Top half slides down, bottom half up", "Left half slides right, right half left"],
  "join-cols": ["Left half slides right, right half left", "Top half slides down, bottom half up"],
  "shear-rows": ["Top half slides left, bottom half right", "Left half slides up, right half down"],
  "shear-cols": ["Left half slides down, right half up", "Top half slides right, bottom half left"],
  "outward": ["Tiles slide out to the corners"],
  "inward": ["Tiles slide in to the centre"],
};

const causes: CauseWords<LinkCause> = {
  oddCells: ({ rows, cols }) => `${rows} × ${cols} is an odd number of tiles. One of the two must be even.`,
  tooTall: ({ found, max }) => `it has ${found} rows, and the most is ${max}.`,
  tooWide: ({ row, found, max }) => `row ${row} has ${found} cells, and the most is ${max}.`,
  noPair: () => "it needs at least one pair of tiles.",
  oddKind: ({ symbol, count: n }) =>
    `“${symbol}” appears ${count(n, "time")}, but each kind needs an even number.`,
};

export const link = {
  name: "Link",
  about: "Join matching tiles in pairs",
  instruction: "Match two identical tiles. The path between them may turn twice.",
  modes: {
    basic: "Basic",
    casual: "Casual",
    easy: "Easy Link",
    levels: "Levels",
    daily: "Daily Link",
    race: "Link race",
    together: "Together",
    battle: "Link battle",
    journey: "Journey",
    shisen: "Shisen-Sho",
    endgame: "Endgame",
    "endgame-daily": "Daily Endgame",
  },
  leaderboards: {
    "link-basic": "Link Basic",
    "link-levels": "Link Levels",
    "link-daily": "Daily Link",
    "link-shisen": "Shisen-Sho",
  },
  pieces: pictureSets.pictures,
  pictureSets,
  mahjong,
  stone: { name: "Stone", label: "■", spoken: "Stone" },
  shifts,
  hud: { level: "Level", pairsLeft: "Pairs left" },
  cover: {
    terms: (pairs: number, seconds: number | null) =>
      `${count(pairs, "pair")} · ${seconds ? count(seconds, "second") : "no clock"}`,
  },
  raceChallenge:
    "The result to beat comes from a race, and is counted as in Basic: each hint costs 30 points.",
  kinds: (n: number) => count(n, "kind"),
  notices: {
    mismatch: "Those two tiles are different.",
    blocked: "No path of three straight lines or fewer joins those two.",
    blockedAmongStones: "Stones or tiles block every path of three lines or fewer between those two.",
    reshuffled: "No pair could be joined, so the tiles were shuffled for free.",
    stuck: "Dead end: no pair can be joined. Shuffle, or undo a move.",
    stuckWithoutUndo: "Dead end: no pair can be joined. Shuffle the tiles.",
    shuffled: "Tiles shuffled.",
    dealt: (pairs: number) => `${count(pairs, "pair")} dealt.`,
    matched: (left: number) => `Pair removed, ${left} left.`,
    winnable: {
      yes: "Follow the hints and you are sure to win.",
      no: "This pair connects, but the board cannot be won without a shuffle.",
      unknown: "This pair connects, but may not lead to a win.",
    },
    noHints: "You have used all your hints.",
    noShuffles: "This game has reached its limit of shuffles.",
    noOrder: "This position cannot be shuffled: no winnable order was found among these stones.",
  },
  result: {
    won: "You cleared the board!",
    levelCleared: (level: number) => `Level ${level} cleared!`,
    lastLevel: "You conquered the last level!",
    runEnded: "Your run has ended",
    secondsUsed: (n: number) => `${count(n, "second")} used`,
    bonus: (n: number) => `time bonus +${n}`,
    spent: (n: number) => `hints and shuffles −${n}`,
    pairsLeft: (n: number) => `${count(n, "pair")} left`,
    reached: (level: number) => `Reached level ${level}`,
    counted: (score: number) => `Counts as ${score}, up to the last cleared level`,
    endRun: "End the run",
  },
  levels: {
    about: "25 boards in one run. Each adds a kind of tile, and the tiles slide a new way.",
    run: "Start a ranked run",
    number: (level: number) => `Level ${level}`,
    terms: (level: number, kinds: number, seconds: number) =>
      `Level ${level}: ${kinds} kinds, ${seconds} seconds`,
    progress: (cleared: number, all: number) => `${cleared} of ${all} cleared`,
    practise: "Pick any level to practise it, unranked.",
    cleared: "(cleared)",
  },
  journey: {
    about: "90 short stages, each a picture, with chains and stars",
    names: stages,
    stage: (stage: number, name: string) => `Stage ${stage}: ${name}`,
    chain: "Best chain",
    chainOf: (n: number) => `Chain of ${n}.`,
    goals: {
      clear: "Clear it",
      par: (seconds: number) => `Within ${seconds} s`,
      chain: (n: number) => `Chain of ${n}`,
    },
    starWon: "(star won)",
    noStars: "This game is only practice, and wins no stars.",
    stones: "No path crosses a stone.",
    lessons: [
      "Pick the two glowing tiles. They match, and nothing lies between them.",
      "A path can turn a corner through empty cells. Pick the glowing pair.",
      "A path can turn twice, even outside the board. Pick the glowing pair.",
    ],
    chainLesson: "Your turn! Match again before the ring runs out, and your chain scores more.",
    cleared: (stage: number) => `Stage ${stage} cleared!`,
    lastCleared: "You reached the Journey’s end!",
    next: "Next stage",
    map: "Map",
  },
  daily: {
    about: "A new shape each day, and harder as the week goes on",
    headings: [
      "Monday: an easy start",
      "Tuesday: a little harder",
      "Wednesday: halfway up",
      "Thursday: getting tricky",
      "Friday: a hard one",
      "Saturday: with a twist",
      "Sunday: the week's hardest",
    ],
  },
  shisen: {
    about: "Mahjong tiles against a stopwatch",
    sizes: { small: "Small", standard: "Standard", large: "Large" },
    terms: (pairs: number) => `${count(pairs, "pair")}, against a stopwatch.`,
    aids: "A hint, a shuffle or an undo makes the game unranked.",
  },
  endgame: {
    about: "A small board that few orders can clear",
    terms: "It can be won, but most orders lead to a dead end. There is no clock: think ahead.",
    attempt: "Attempt",
    attempts: (n: number) => count(n, "attempt"),
    lost: (pair: number, tile: string) =>
      `Dead end. Pair ${pair} (${tile}) lost the board. Go back to just before it.`,
    rewound: (attempt: number) => `Attempt ${attempt}. From here the board can still be won.`,
    solved: (attempts: number) =>
      attempts === 1 ? "Solved at the first attempt!" : `Solved in ${attempts} attempts!`,
    another: "Another endgame",
  },
  custom: {
    title: "Custom Link game",
    board:
      "Instead of a size and kinds: one row per line, 1–9 and a–z for tiles, a dot for a gap, # for a stone",
    shift: "On a phone held upright, a wide board and this direction are turned",
  },
  help: {
    rule:
      "Remove two identical tiles when a path of at most three straight lines joins them. The path runs through empty cells, or round the outside. Clear the board to win: every deal can be won.",
    pictures: {
      one: "One line",
      two: "Two lines",
      three: "Three lines, round the outside",
      blocked: "Blocked: no path joins the marked pair",
      stone: "No path crosses a stone: it must go round",
    },
    scoring: [
      "Each pair scores 10. A win against the clock adds 5 for each whole second left.",
      "Pairs within 4 seconds of each other make a combo, or chain, which is counted at the tiles. Only the Journey gives points for it.",
      "Against the clock a hint costs 30 and a shuffle 50. At a dead end the tiles are shuffled for free.",
      "Casual comes in three sizes. It has no clock, and its hints, shuffles, undo and redo cost nothing.",
    ],
    journey: [
      "The Journey has 90 shaped boards against the clock, in nine chapters. Each chapter brings something new.",
      "A pair within 4 seconds of the last lengthens your chain. Each scores 5 more than the one before, up to 50. A wrong pair, a hint or a shuffle ends the chain.",
      "A stage has three stars: for clearing it, for doing so within its par time and for reaching its chain. Stars stay won, and clearing a stage opens the next.",
      "A stone never moves, and sliding tiles stop at it. Among stones, a shuffle may move tiles to other cells.",
    ],
    levels: [
      "A run is 25 timed boards in a row. Each level adds a kind of tile and 12 seconds, and its tiles slide a different way.",
      "Your score carries over from level to level. The run ends when a board’s time runs out, or when you end it. A run from level 1 is ranked by its total at the last level that you cleared.",
      "You can also pick any level and practise it, unranked.",
    ],
    shisen: [
      "Mahjong tiles, which fall after each pair unless you choose otherwise. A win adds 1 point for each whole second under 30 minutes.",
      "The standard board with falling tiles is ranked, until you use a hint, a shuffle or an undo.",
    ],
    endgame: [
      "A small board that can be won, though most orders lose it. There is no clock, hint, shuffle or undo.",
      "At a dead end you learn which pair lost the board, and can go back to just before it. That is another attempt: the fewer, the better.",
    ],
    shiftsTitle: "Shifts",
    shifts:
      "In Levels and some other games, tiles slide as far as they can after each pair. The first picture shows where four tiles began, and the others where each shift takes them.",
  },
  causes,
} satisfies Words;
