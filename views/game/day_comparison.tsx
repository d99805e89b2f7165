import type { JSX } from "hono/jsx/jsx-runtime";
import type { Comparison } from "../../core/leaderboards/histogram.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";

interface Props {
  /** With the other players' entries. */
  comparison: Comparison;
  /** A board that was not cleared has no score to compare. */
  lost: boolean;
}

/** How a daily puzzle's result stands among that day's others. */
export function DayComparison({ comparison, lost }: Props): JSX.Element {
  const words = useUi().t.daily.comparison, { entries, lower, higher } = comparison;
  return (
    <p
      id="day-comparison"
      class="muted"
      data-others={entries}
      data-lower={lost ? undefined : lower}
      data-higher={lost ? undefined : higher}
    >
      {entries === 0 ? words.alone : lost ? words.cleared(entries) : sentencesOf(words, comparison).join(" ")}
    </p>
  );
}

function sentencesOf(
  words: Catalogue["daily"]["comparison"],
  { entries, lower, higher }: Comparison,
): string[] {
  const equal = entries - lower - higher;
  return [
    ...lower > 0 ? [words.ahead(lower, entries, Math.floor(100 * lower / entries))] : [],
    ...lower === 0 && higher > 0 ? [words.behind(higher)] : [],
    ...equal > 0 ? [words.tied(equal)] : [],
  ];
}
