import type { JSX } from "hono/jsx/jsx-runtime";
import { Entry } from "../parts/entry.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";

export function MenuCard(): JSX.Element {
  const { name, about, ofSize, menu, custom } = useUi().t.lines;
  return (
    <section class="card">
      <header>
        <h2>{name}</h2>
        <p>{about}</p>
        <Pieces puzzle="lines" kinds={[1, 2, 4]} />
      </header>
      <NewGame fields={{ game: "lines" }} class="entry primary">
        <Entry name={ofSize(10)} note={menu.lines10} />
      </NewGame>
      <NewGame fields={{ game: "lines", size: "9" }} class="entry">
        <Entry name={ofSize(9)} note={menu.lines9} />
      </NewGame>
      <a class="aside" href="/custom/lines">{custom.title}</a>
    </section>
  );
}
