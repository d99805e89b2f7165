import type { JSX } from "hono/jsx/jsx-runtime";
import { Entry } from "../parts/entry.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";

export function MenuCard(): JSX.Element {
  const { name, about, modes, menu, custom } = useUi().t.link;
  return (
    <section class="card">
      <header>
        <h2>{name}</h2>
        <p>{about}</p>
        <Pieces puzzle="link" kinds={[1, 14, 1]} />
      </header>
      <NewGame fields={{ game: "link" }} class="entry primary">
        <Entry name={modes.basic} note={menu.basic} />
      </NewGame>
      <div class="pair">
        <NewGame fields={{ game: "link", mode: "casual" }} class="entry">
          <Entry name={modes.casual} note={menu.casual} />
        </NewGame>
        <a class="entry" href="/levels">
          <Entry name={modes.levels} note={menu.levels} />
        </a>
      </div>
      <a class="aside" href="/custom/link">{custom.title}</a>
    </section>
  );
}
