import { count, intl } from "./language.ts";

export const me = {
  title: "Me",
  back: "Back to my page",
  name: { hint: (max: number) => `Your name, in up to ${max} characters`, edit: "Change name", save: "Save" },
  summary: (games: number) => games ? `${count(games, "game")} played` : "No finished games yet",
  notices: {
    joined: "Done. This browser is now this player, with everything from both.",
    named: "Your name is saved.",
    signedOut: "All your other browsers are signed out.",
    erased: "You have been erased. If you play again, you start afresh.",
  },
  noCookies: {
    title: "Cookies are blocked",
    text:
      "Only a cookie tells us who you are, and this browser blocks ours. Nothing was changed: allow them, then try again.",
  },
  storageLimit: (minutes: number) =>
    `Your network has saved as much here as it may for now. Nothing is lost: try again in ${
      intl.duration(minutes, "minute")
    }.`,
  streak: {
    title: "Daily streak",
    days: (n: number) => intl.plural(n, "day", "days"),
    longest: (n: number) => `Longest: ${count(n, "day")}`,
    play: "Today's puzzles",
    calendar: "The last five weeks",
    done: "played",
  },
  modes: {
    played: "Played",
    won: "Wins",
    best: "Best",
    last: "Last",
    standard:
      "Each best is for its mode's standard options. Practice and custom games count only as played or won.",
    runs: "A run counts up to its last cleared level, even while it goes on.",
    stages: "The best is your highest score in any stage.",
    bestIn: (game: string, score: number) => `Best in ${game}: ${score}`,
    chart: (scores: readonly number[]) => `Recent scores, the oldest first: ${scores.join(", ")}`,
    attempts: {
      best: "Fewest attempts",
      chart: (attempts: readonly number[]) =>
        `Attempts in recent wins, the oldest first: ${attempts.join(", ")}`,
    },
  },
  trophies: { stars: "Journey stars", levels: "Levels cleared" },
  history: {
    title: "History",
    empty: "Each game that you finish will be listed here.",
    play: "Play a game",
    won: "Won",
    practice: "Practice",
    place: (place: number, racers: number) => `No. ${place} of ${racers}`,
    review: "Review",
    older: "Older games",
    newest: "Latest games",
  },
  unfinished: {
    title: "Games to continue",
    empty: "No game is waiting.",
    running: "Clock running",
    discard: "Discard",
    discarded: (game: string) => `Discarded: ${game}`,
    restore: "Undo",
    racing: "A race cannot be discarded, since the others would wait for you. Resign it in its room.",
    discardOf: (game: string) => `Discard ${game}`,
  },
  devices: {
    title: "Your devices",
    about: (others: number) =>
      others
        ? `You play here and in ${count(others, "other browser")}.`
        : "Only this browser knows you. Take your name, scores and games to another, with no sign-up.",
    add: "Add a device",
    signOut: "Sign the others out",
    scan: "Scan this with your other device, or open the link there.",
    warning: (minutes: number) =>
      `It works once, for ${minutes} minutes. Whoever uses it becomes you, with your name, games and history, so give it to no one else.`,
    qr: "QR code of the device link",
  },
  signOut: {
    ask: (browsers: number) =>
      browsers ? `Sign ${count(browsers, "other browser")} out?` : "No other browser is signed in",
    effect: "Only this browser will still be you. Your name, scores and games all stay.",
    links: (n: number) => `${count(n, "unused device link")} will stop working.`,
    keysEnded: (n: number) =>
      `${count(n, "recovery key")}, which this browser has neither made nor used, will stop working.`,
    keyKept:
      "The recovery key that this browser made or used keeps working. If someone else knows it, make a new one.",
    noKey:
      "You will have no recovery key. Make one afterwards, in case this browser's cookies are ever cleared.",
    confirm: "Yes, sign them out",
    cancel: "Leave them",
  },
  signedOut: {
    title: "This browser is signed out",
    text:
      "Nothing was changed. To be your player here again, use your recovery key, or a device link from your other device.",
  },
  join: {
    title: "Link this device",
    ask: (name: string) => name ? `Play here as ${name}?` : "Play here as the player who made this link?",
    merges:
      "What you have played in this browser is merged in: games, history, stars and streak. That cannot be undone.",
    brings: "Your name, scores, streak and games will be the same on both devices.",
    warning: "Confirm only if you made this link yourself. Whoever made it can see and play all your games.",
    confirm: "Yes, that is me",
    cancel: "No, leave it",
    same: "This browser is already that player. Open the link on your other device.",
    gone: "This link has been used, or has expired. Make a new one on your other device, under Me.",
    full: (max: number) => `A player can be merged from at most ${max} others. Nothing was changed.`,
  },
  recovery: {
    title: "Recovery key",
    about: (hasKey: boolean): string =>
      hasKey
        ? "You have a recovery key. Making a new one ends the old one."
        : "If your cookies are ever cleared, a recovery key brings you back.",
    make: (hasKey: boolean): string => hasKey ? "Make a new key" : "Make a key",
    use: "Use a key",
    keep:
      "Write this down, or keep it with your passwords. Once you leave this page, we cannot show it again.",
    warning: (address: string) =>
      `Whoever types it at ${address} becomes you. Any older key no longer works.`,
    kept:
      "Nothing was changed: your latest key still works. We cannot show it again, so if you have not saved it, make a new one.",
    saved: "I have saved it",
    label: "Your recovery key",
    merges: "What you have played in this browser is merged in. Use only a key of your own.",
    submit: "Bring me back",
    wrong: "That key opens no player. Check it for a slip; a newer key may also have replaced it.",
  },
  data: {
    title: "Your data",
    download: "Download my data",
    erase: "Erase me",
    ask: "Erase this player for good?",
    effect:
      "Your name, bests, stars, streak, history and unfinished games go, on every device. You leave all leaderboards and challenge tables, and your replays lose your name. This cannot be undone.",
    confirm: "Yes, erase me",
    cancel: "Keep me",
  },
  game: {
    whose: (name: string) => name ? `${name}'s game` : "Another player's game",
    theirs: "you can play it, and the result is theirs.",
    alreadyNamed:
      "This result has a name already. Only its player can change that, from a browser that is signed in.",
    whole: "It's my device",
    wholeNote:
      "Makes a one-time link. The other device becomes you, with your name and all your games, and opens this one.",
    only: "Or give away just this game",
    onlyNote:
      "Whoever has this address can play this game, and name its result if that has no name. They get no other game.",
  },
};
