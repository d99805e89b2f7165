import type { JSX } from "hono/jsx/jsx-runtime";
import { PUZZLE_NAMES, type PuzzleName } from "../../core/puzzles.ts";
import { Entry } from "../parts/entry.tsx";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

/** Opens a room in one tap. Its game can be changed there. */
export function FriendsEntry(
  { puzzle = PUZZLE_NAMES[0], class: className = "entry" }: { puzzle?: PuzzleName; class?: string },
): JSX.Element {
  const { entry } = useUi().t.rooms;
  return (
    <form class="bare" method="post" action="/rooms">
      <input type="hidden" name="game" value={puzzle} />
      <button type="submit" class={className}>
        <Icon name="friends" /> <Entry name={entry.name} note={entry.note} />
      </button>
    </form>
  );
}

/** For a code that was read aloud. */
export function RoomCodeForm(): JSX.Element {
  const { code } = useUi().t.rooms;
  return (
    <form class="room-code" method="get" action="/room">
      <input
        name="code"
        size={10}
        required
        placeholder={code.label}
        aria-label={code.label}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
      />
      <button type="submit" class="button">{code.go}</button>
    </form>
  );
}
