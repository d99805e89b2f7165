import type { Alias } from "../../../core/rooms/names.ts";
import type { AliasWords, Words } from "../helpers.ts";
import { count, intl, ordinal } from "./language.ts";

// deno-fmt-ignore
const ADJECTIVES: AliasWords = [
  "Brave", "Calm", "Clever", "Cosy", "Daring", "Eager", "Gentle", "Golden", "Happy", "Jolly", "Kind",
  "Lucky", "Merry", "Mighty", "Nimble", "Proud", "Quick", "Sunny", "Swift", "Witty",
];
// deno-fmt-ignore
const ANIMALS: AliasWords = [
  "Panda", "Otter", "Tiger", "Crane", "Fox", "Koala", "Owl", "Dolphin", "Lion", "Penguin", "Falcon",
  "Deer", "Whale", "Zebra", "Swan", "Squirrel", "Leopard", "Seal", "Robin", "Alpaca",
];

/** The words for a room's options, its series and phrases, and for parties. They are part of `rooms`. */
export const party = {
  alias: ({ adjective, animal }: Alias) => `${ADJECTIVES[adjective]} ${ANIMALS[animal]}`,
  youAre: (name: string) => `Your name here is ${name}.`,
  options: {
    title: "More options",
    seats: (min: number, max: number, usual: number) => `${min}–${max}. More than ${usual} make a party.`,
    fewSeats: (min: number, max: number) => `${min}–${max} in this game.`,
    names: { own: "Their own", generated: "Given out" },
    play: { on: "Races too", off: "Only hosts" },
    plainBoard: "Plain rectangle",
    stage: (number: number, name: string) => `${number}. ${name}`,
  },
  lock: {
    lock: "Lock the room",
    unlock: "Unlock the room",
    heading: "This room is locked",
    advice: "The host is letting no one else in. You can watch.",
  },
  switchNames: { generated: "Give out names", own: "Show their own names" },
  removal: { title: "Remove someone", done: (name: string) => `${name} was removed.`, undo: "Undo" },
  away: "Away",
  series: {
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    points: (n: number) => count(n, "series point"),
    shortPoints: (n: number) => count(n, "pt"),
    won: "You win the series!",
    winner: (name: string) => `${name} wins the series`,
  },
  phrases: {
    title: "Say something",
    list: ["Hello!", "Good luck!", "Well played!", "So close!", "One more?", "Thank you!", "👏", "🎉"],
    said: (name: string) => `${name}: `,
    mute: "Mute phrases",
    unmute: "Show phrases",
  },
  here: (n: number) => intl.count(n, "is here", "are here"),
  hosting: "Your party is open",
  hostAdvice: "Show the big screen, and start when everyone is in.",
  seated: "You’re in!",
  hostGone: "The host has gone, so there will be no more rounds.",
  guestAdvice: "The host starts the race.",
  place: (place: number, racers: number) => `You came ${ordinal(place)} of ${racers}.`,
  lateAdvice: "You can still race, with the time that is left.",
  enter: "Enter the race",
  end: "End the round",
  screen: {
    title: "Big screen",
    scan: "Scan to join",
    orType: (site: string) => `or enter this code at ${site}`,
    nobody: "Who will be first?",
    getReady: "Get ready!",
  },
  results: {
    download: "Results (CSV)",
    notYet: "The results can be downloaded once the round is over.",
    place: "Place",
    name: "Name",
    progress: { link: "Pairs", lines: "Score" },
    seconds: "Seconds to clear",
    points: "Series points",
    seriesPlace: "Series place",
    wins: "Wins",
  },
  help: {
    title: "Hosting a party",
    intro: "A class, an office or an audience of up to 100 can race at once, each on their own phone.",
    steps: [
      "Open a room with “Play with friends”. Under “More options”, set Seats to more than 8. There you can also choose not to race, a series of 3 or 5 rounds, and friendly names that the site gives out.",
      "Open “Big screen” on the projector. Everyone scans its code, and their names appear.",
      "Lock the room once they are all in. ✕ removes someone for good, and “Undo” brings them back. While you are not racing, you can also remove someone or give out names in mid-round.",
      "Start the race. Whoever comes late or drops out can still enter, with the time that is left. It runs until the time is up, everyone has finished, or you end it.",
      "After a round, “Results (CSV)” gives you a file for your spreadsheet.",
    ],
    series:
      "In a series, each rival you finish ahead of is worth a point, and a tie goes to the last round. Someone whose page has been closed for a minute is shown as away, and nobody waits for them.",
  },
} satisfies Words;
