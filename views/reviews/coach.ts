import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Assessment } from "../../core/base/review.ts";
import type { AnyView } from "../../core/puzzles.ts";
import type { AnyAssessment } from "../../core/reviews/puzzles.ts";
import type { Catalogue } from "../messages/en.ts";
import type { GraphData } from "./graph.tsx";
import type { Mark } from "./marks.tsx";

/** One moment, as a player is told it. */
export interface Lesson<View = AnyView> {
  readonly title: string;
  /** Picks the colour of its number. */
  readonly tone: string;
  readonly sentence: string;
  /** How much the move lost, where the puzzle can measure that. */
  readonly cost?: string;
  /** The board, with the marked move as its hint. */
  readonly view: View;
  readonly marks: readonly Mark[];
  /** More that the player saw, shown under the board. */
  readonly aside?: Child;
}

/** How one puzzle's review reads. The shared views get one of these, and never ask which puzzle it is. */
export interface Coach<A extends Assessment = AnyAssessment, View = AnyView> {
  summary(t: Catalogue, assessment: A, moves: number): JSX.Element;
  /** Null if there is nothing to draw. */
  graph(t: Catalogue, assessment: A): GraphData | null;
  lesson(t: Catalogue, moment: A["moments"][number], view: View): Lesson<View>;
  /** What to say of a game without moments. */
  noMoments(t: Catalogue): string;
}
