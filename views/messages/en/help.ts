import type { Words } from "../helpers.ts";

export const help = {
  filled: "The board filled up. Here is a fresh one.",
  noCookies: "This board needs cookies, which your browser blocks. Real games work without them.",
  title: "Help",
  about: "The rules of Link and Lines in pictures, with scoring, keys and a board to practise on.",
  scoring: "Scoring",
  practice: "Try it",
  practised: "That is all there is to it!",
  restart: "Start again",
  contents: "Contents",
  dailies: [
    "Each date has three puzzles, the same for everyone: a Link board, an endgame and a game of Lines. They are new at midnight in your time zone, which comes from your browser and can be changed in Settings.",
    "The Link board has a new shape each day. It is small and easy on Monday and gets harder every day, with ice, mist or locks at the weekend. It is timed, and scored as Basic.",
    "Your result says how you did against that day's other players. Link's line to share has a square for each eighth of the board: green for up to 2.5 seconds a pair, yellow for up to 5, red for slower, and white for a part that you did not finish.",
    "The archive, on the daily page, has the last 30 days to practise. They count for no leaderboard, streak or best.",
    "Only your first try is ranked, and only if it ends on its date. Until it is over, asking for the puzzle leads back to it. After that you can practise as often as you like.",
    "To keep a streak going, make a move in any one of the three each day and play it to an end. You can still finish yesterday's game today. A date that you skip by changing your time zone does not break the streak.",
    "Your own replay and review open as soon as your first try is over. Others can see them once that date has ended all over the world, at 12:00 UTC on the next day.",
  ],
  soundsTitle: "Taps and sound",
  sounds: [
    "A tap shows at once: a pair fades, or a ball appears faintly on its target. You can go on playing meanwhile. If the move turns out not to be allowed, the pieces come back and the line under the board says why.",
    "The speaker at the top of the page mutes all sound and vibration. Settings has music, the speed of the balls, and reduced motion, which also stops vibration. The screen stays on while you play.",
  ],
  keysTitle: "Keys",
  keys: [
    ["← ↑ → ↓", "Move over the board, or step through a replay"],
    ["Enter / Space", "Click the cell"],
    ["H", "Hint"],
    ["S", "Shuffle"],
    ["P", "Pause or resume"],
    ["U", "Undo"],
    ["R", "Redo"],
  ],
  fairTitle: "Your games and scores",
  fair: [
    "There are no accounts: a cookie tells us which games are yours, and others keep your settings, your last room and the practice boards. Every click is saved, and a game's address resumes it anywhere for 90 days after its last click.",
    "Practice sets no best. That is any deal that you could have known: a seed, a typed position, a replay, or a second try at a daily puzzle or a challenge. A level that you pick is practice too.",
    "In Lines and Shisen-Sho, a hint, an undo or a shuffle takes a game off the leaderboard, so the game asks first. If you tell it not to ask again, Settings can bring the question back.",
    "“Me”, under “More” on the menu, has your history and bests. There you can add another device, make a recovery key in case your cookies are cleared, and download or erase your data.",
    "A leaderboard keeps everyone's best, for all time and for each week, and shows the top 100. Below that, it tells you how many players you beat. A result that is too fast for a person is held until the site's owner approves it.",
    "A name may not be obscene, or pass for an anonymous player or a computer. Use the flag beside a name or a result to report it to the site's owner. A player whom the owner bans is taken off the public pages, but can still play alone and with friends.",
    "The server works out every score. It cannot tell a person from a slower program, notice a second browser on a daily puzzle, or stop anyone thinking during a pause, so take the leaderboards in good spirit.",
  ],
  credit:
    "Tile pictures: Fluent Emoji, © Microsoft, MIT licence. Word lists for names: © Shutterstock, CC BY 4.0.",
} satisfies Words;
