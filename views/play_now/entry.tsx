import type { JSX } from "hono/jsx/jsx-runtime";
import { MOST_COUNTED } from "../../core/play_now/presence.ts";
import type { PuzzleName } from "../../core/puzzles.ts";
import { Entry } from "../parts/entry.tsx";
import { useUi } from "../ui.ts";

interface PlayNowProps {
  puzzle: PuzzleName;
  class?: string;
  /** How many people are in Play now at this moment. */
  playing?: number;
}

/** The button that finds a race. */
export function PlayNowEntry(
  { puzzle, class: className = "entry primary", playing = 0 }: PlayNowProps,
): JSX.Element {
  const { t } = useUi(), words = t.playNow;
  const note = playing > 0 ? words.playing(playing, playing >= MOST_COUNTED) : words.note;
  return (
    <PlayNowForm puzzle={puzzle}>
      <button type="submit" class={className}>
        <Entry name={words.name} note={`${t[puzzle].name} · ${note}`} />
      </button>
    </PlayNowForm>
  );
}

export function AgainButton({ puzzle }: { puzzle: PuzzleName }): JSX.Element {
  return (
    <PlayNowForm puzzle={puzzle}>
      <button id="again" type="submit" class="button primary large guarded">{useUi().t.playNow.again}</button>
    </PlayNowForm>
  );
}

function PlayNowForm({ puzzle, children }: { puzzle: PuzzleName; children: JSX.Element }): JSX.Element {
  return (
    <form class="bare" method="post" action="/play">
      <input type="hidden" name="game" value={puzzle} />
      {children}
    </form>
  );
}
