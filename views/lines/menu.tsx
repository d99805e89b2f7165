import type { JSX } from "hono/jsx/jsx-runtime";
import { Entry, PuzzleCard } from "../parts/entry.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";

export function MenuCard(): JSX.Element {
  const { lines: { name, about, ofSize, modes, custom }, home: { notes } } = useUi().t;
  return (
    <PuzzleCard
      name={name}
      about={about}
      ornament={<Pieces puzzle="lines" kinds={[1, 2, 4]} />}
      custom={{ href: "/custom/lines", title: custom.title }}
    >
      <div class="modes">
        <NewGame fields={{ game: "lines" }} class="entry">
          <Pieces puzzle="lines" kinds={[1, 1, 1]} /> <Entry name={ofSize(10)} note={notes.standard} />
        </NewGame>
        <NewGame fields={{ game: "lines", size: "9" }} class="entry">
          <Pieces puzzle="lines" kinds={[3, 3, 3]} /> <Entry name={ofSize(9)} note={notes.small} />
        </NewGame>
        <NewGame fields={{ game: "lines", mode: "98" }} class="entry">
          <Pieces puzzle="lines" kinds={[4, 4, 4]} /> <Entry name={modes["98"]} note={notes.ninetyEight} />
        </NewGame>
      </div>
    </PuzzleCard>
  );
}
