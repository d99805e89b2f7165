import type { Words } from "../helpers.ts";

/**
 * The pages that a search leads to. Each uses the names that this language's players search for. `slug` ends its
 * address, in small ASCII letters, digits and hyphens. Once released it must stay, because other sites link to it.
 */
export const landing = {
  rules: "How to play",
  free: "Free, in your browser. No sign-up, no download, no adverts.",
  others: "More classic games",
  menu: "All games and modes",
  help: "The full rules",
  links: "About the games",
  games: {
    link: {
      slug: "onet",
      name: "Onet",
      title: "Onet: play the classic tile-connecting game online, free",
      description:
        "Play Onet (Lianliankan, or Pikachu Connect) free in your browser. Join matching tiles and clear the board, alone or in a live race with friends.",
      lead:
        "The classic game of connecting pairs, also known as Lianliankan and Pikachu Connect. Here it is called Link.",
      picture: "A board of picture tiles, with a path that joins a matching pair",
      rules: [
        "Pick two tiles with the same picture.",
        "They vanish if a path with at most two turns joins them, through empty cells or round the outside.",
        "Clear the board before the time runs out. Every deal can be won.",
      ],
      play: "Play Onet",
    },
    shisen: {
      slug: "shisen-sho",
      name: "Shisen-Sho",
      title: "Shisen-Sho: play Mahjong Connect online, free",
      description:
        "Play Shisen-Sho (Mahjong Connect, or Four Rivers) free in your browser. Clear the mahjong tiles in pairs, and set your best time.",
      lead: "The solitaire with mahjong tiles, also known as Mahjong Connect and Four Rivers.",
      picture: "A board of mahjong tiles, with a path that joins a matching pair",
      rules: [
        "Pick two identical tiles that a path with at most two turns can join.",
        "The pair vanishes, and the tiles above it fall.",
        "Clear the board as fast as you can. There is a stopwatch, but no time limit.",
      ],
      play: "Play Shisen-Sho",
    },
    lines98: {
      slug: "lines-98",
      name: "Lines 98",
      title: "Lines 98: play the classic ball game online, free",
      description:
        "Play Lines 98 (Line 98) free in your browser. Move the balls, line up five of a colour, and keep the 9×9 board from filling up.",
      lead: "The office classic, also known as Line 98. Small balls show where the next three will land.",
      picture: "A board of coloured balls, with three small ones that are about to land",
      rules: [
        "Pick a ball, then an empty cell that it has a clear way to.",
        "Five or more of a colour in a row, column or diagonal vanish and score.",
        "After any other move, the three small balls grow. The game ends when the board is full.",
      ],
      play: "Play Lines 98",
    },
    lines: {
      slug: "color-lines",
      name: "Color Lines",
      title: "Color Lines: line up five balls online, free",
      description:
        "Play Color Lines free in your browser. Line up five balls of a colour, take the crown from the king, and go over your game with a coach.",
      lead: "The original game of five balls in a line, with a king whose crown you can take.",
      picture: "A board of coloured balls, on which a fifth ball completes a line",
      rules: [
        "Pick a ball, then an empty cell that it has a clear way to.",
        "Five or more of a colour in a row, column or diagonal vanish and score.",
        "After any other move, three new balls land. The game ends when there is no room for them.",
      ],
      play: "Play Color Lines",
    },
  },
} satisfies Words;
