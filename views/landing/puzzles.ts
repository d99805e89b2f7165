import { illustrate } from "../../core/play/practice.ts";
import type { AnyView, PuzzleName } from "../../core/puzzles.ts";
import type { Catalogue } from "../messages/en.ts";

export type LandingName = keyof Catalogue["landing"]["games"];

export interface LandingGame {
  /** What the Play button posts. */
  readonly fields: { readonly game: PuzzleName; readonly mode?: string };
  readonly picture: AnyView;
  /** The `id` of its part of the help. */
  readonly help: string;
}

/** Lines 98 cannot begin from a typed position. So its picture has this board, under the small balls of an opening. */
const MIDDLE_OF_A_GAME = illustrate("lines", {
  board: "......3../.2....3../..2...3.5/...2...../1...2..7./....6..../.4444...1/6......5./...7.1...",
}, []);

/** The games that have a landing page. Each picture is a position, and a move that the real rules then play. */
export const LANDING_GAMES: Readonly<Record<LandingName, LandingGame>> = {
  link: {
    fields: { game: "link" },
    picture: illustrate("link", { board: "b5c3g2e4/71...d9h/g2e8.a6b/9dh4.173/6a8cf.5f" }, [9, 29]),
    help: "link",
  },
  shisen: {
    fields: { game: "link", mode: "shisen" },
    picture: illustrate("link", { board: "4b...5e3/72...d9h/g1e8.2a6/9dh4.173/6a8cb5gc" }, [9, 21]),
    help: "shisen",
  },
  lines98: {
    fields: { game: "lines", mode: "98" },
    picture: { ...illustrate("lines", { mode: "98" }, []), board: MIDDLE_OF_A_GAME.board },
    help: "lines-98",
  },
  lines: {
    fields: { game: "lines" },
    picture: illustrate("lines", {
      board: "5......6./..2....6./....7..../.1111...4/....3..../..4.33.../6......2./..1...5../7....2...",
    }, [65, 32]),
    help: "lines",
  },
};

export const LANDING_NAMES = Object.keys(LANDING_GAMES) as readonly LandingName[];
