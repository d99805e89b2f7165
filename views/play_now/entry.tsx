import type { JSX } from "hono/jsx/jsx-runtime";
import { MOST_COUNTED } from "../../core/play_now/headcount.ts";
import type { PuzzleName } from "../../core/puzzles.ts";
import { Entry } from "../parts/entry.tsx";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

interface PlayNowProps {
  puzzle: PuzzleName;
  /** The field `kind` of `POST /play`. Without it, the button finds a race. */
  kind?: string;
  class?: string;
  /** How many people are in Play now at this moment. */
  playing?: number;
}

/** The button that finds a race. */
export function PlayNowEntry(
  { puzzle, kind, class: className = "entry primary", playing = 0 }: PlayNowProps,
): JSX.Element {
  const { t } = useUi(), words = t.playNow;
  const note = playing > 0 ? words.playing(playing, playing >= MOST_COUNTED) : words.note;
  return (
    <PlayNowForm puzzle={puzzle} kind={kind}>
      <button type="submit" class={className}>
        {kind === "battle"
          ? (
            <>
              <Icon name="challenge" /> <Entry name={t.battle.name} note={t.battle.note} />
            </>
          )
          : <Entry name={words.name} note={`${t[puzzle].name} · ${note}`} />}
      </button>
    </PlayNowForm>
  );
}

export function AgainButton({ puzzle, kind }: PlayNowProps): JSX.Element {
  return (
    <PlayNowForm puzzle={puzzle} kind={kind}>
      <button id="again" type="submit" class="button primary large guarded">{useUi().t.playNow.again}</button>
    </PlayNowForm>
  );
}

function PlayNowForm({ puzzle, kind, children }: PlayNowProps & { children: JSX.Element }): JSX.Element {
  return (
    <form class="bare" method="post" action="/play">
      <input type="hidden" name="game" value={puzzle} />
      {kind && <input type="hidden" name="kind" value={kind} />}
      {children}
    </form>
  );
}
