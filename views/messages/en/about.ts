import type { Words } from "../helpers.ts";

export const about = {
  title: "About and privacy",
  intro: "Lian is two classic puzzles, free to play. It has no accounts, no adverts and no trackers, " +
    "and its pages load nothing from other sites.",
  storedTitle: "What is stored, and for how long",
  stored: {
    games: (days: number) => [
      "Your games",
      `Every move and its time, for ${days} days after your last click, or while the game is listed on a leaderboard.`,
    ],
    player: (days: number) => [
      "You as a player",
      `The name that you chose, your time zone, history, bests, streak and trainer positions, for ${days} days after you last played.`,
    ],
    races: (roomDays: number, raceDays: number) => [
      "Rooms and races",
      `Who has a seat, for ${roomDays} days after a room’s last use. A race’s results, for ${raceDays} days.`,
    ],
    playNow: (days: number) => [
      "Play now",
      `Your ratings, for as long as you are a player. Your races, for up to ${days} days, as recordings that others race against under your name.`,
    ],
    challenges: (days: number) => [
      "Challenges",
      `Who took part and how they did, for ${days} days after the last try.`,
    ],
    leaderboards: [
      "Leaderboards",
      "Your best few results. The all-time ones and each week’s top ten stay until you erase yourself. " +
      "Anyone can see your name there, and watch the replays.",
    ],
    moderation: (reportDays: number, logDays: number) => [
      "Reports",
      `A report about your name or result, for ${reportDays} days. A note of what the site’s owner decided, for ${logDays} days.`,
    ],
    address: [
      "Your IP address",
      "It is not stored. To catch cheating, ranked results, rated races and challenges note a code made from it. " +
      "After two days nobody can tell which address a code stood for.",
    ],
    figures: (days: number) => [
      "Daily totals",
      `How many people played, which modes, and in which languages, for ${days} days. They name nobody.`,
    ],
    browser: (days: number) => [
      "In your browser",
      `Cookies that say which player you are and keep your settings, for up to ${days} days. ` +
      "A click is also kept there until the server has answered it.",
    ],
    others: (
      boardDays: number,
      dailyDays: number,
      markDays: number,
    ) => [
      "Other records",
      `A shared board’s room, for ${boardDays} days after its last click. A day’s leaderboard, for ${dailyDays} days. A ban, until it is lifted. ` +
      `After you erase yourself, a mark with no name, for ${markDays} days, so that your old cookie stays void.`,
    ],
  },
  eraseTitle: "Downloading and erasing",
  erase:
    "Under “Me” you can download your data, or erase yourself. Erasing deletes your name, history, bests, ratings, recordings, trainer positions, " +
    "unfinished games and leaderboard entries at once. Your finished games stay as replays with no name, until their time is up.",
  backups: "The site’s backups keep a copy until they are replaced by newer ones.",
  toMe: "Go to Me",
  contactTitle: "Contact",
  contact: "To reach whoever runs this site:",
} satisfies Words;
