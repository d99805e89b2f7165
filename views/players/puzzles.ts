import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import type { PuzzleName } from "../../core/puzzles.ts";
import type { Summary } from "../../core/store/history.ts";
import type { Catalogue } from "../messages/en.ts";
import { linesRecord } from "./lines.ts";
import { linkRecord } from "./link.tsx";

/** A puzzle's part of a player's own pages. */
interface PuzzleRecord {
  /** Whatever its options. */
  modeName(t: Catalogue, mode: string): string;
  /** A line for a mode's card, if its best is counted in a way of its own. */
  bestNote?(t: Catalogue, mode: string): string | undefined;
  /** What a history row says of how far a game came. */
  progressNotes?(t: Catalogue, game: Summary): string[];
  Trophies?(props: { badges: Badges }): JSX.Element;
  /** For a small picture of a board: a piece's outline, and the colour of its kind. */
  readonly piece: "square" | "round";
  colorOf(kind: number): string;
}

export const RECORDS: Readonly<Record<PuzzleName, PuzzleRecord>> = { link: linkRecord, lines: linesRecord };
