import type { JSX } from "hono/jsx/jsx-runtime";
import type { PuzzleName } from "../../core/puzzles.ts";
import { useUi } from "../ui.ts";

/** A few tiles or balls as an ornament. */
export function Pieces({ puzzle, kinds }: { puzzle: PuzzleName; kinds: readonly number[] }): JSX.Element {
  const { pieces } = useUi().t[puzzle];
  return (
    <span class={`pieces ${puzzle}`} aria-hidden="true">
      {kinds.map((kind) => <i data-face={kind} data-label={pieces[kind - 1].label}></i>)}
    </span>
  );
}
