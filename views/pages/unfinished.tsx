import type { JSX } from "hono/jsx/jsx-runtime";
import type { OwnGame } from "../../core/players/lobby.ts";
import css from "../../static/css/unfinished.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Entry } from "../parts/entry.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";

export const UNFINISHED_SHEET = styleSheet("unfinished.css", css);

/** More games than this are folded away, so that the modes stay in sight. */
const GAMES_IN_SIGHT = 2;

/** The menu's list of games to continue. */
export function Unfinished({ games }: { games: readonly OwnGame[] }): JSX.Element {
  const { menu } = useUi().t;
  const folded = games.slice(GAMES_IN_SIGHT);
  return (
    <section class="card unfinished">
      <h2>{menu.continue}</h2>
      <GameList games={games.slice(0, GAMES_IN_SIGHT)} />
      {folded.length > 0 && (
        <details>
          <summary>{menu.more(folded.length)}</summary>
          <GameList games={folded} />
        </details>
      )}
    </section>
  );
}

function GameList({ games }: { games: readonly OwnGame[] }): JSX.Element {
  const { t } = useUi();
  return (
    <ul>
      {games.map(({ id, scene }) => {
        const presenter = PRESENTERS[scene.puzzle];
        return (
          <li>
            <a class="entry" href={`/g/${id}`}>
              <Pieces puzzle={scene.puzzle} kinds={[1]} />
              <Entry name={presenter.title(t, scene)} note={presenter.progress(t, scene).join(" · ")} />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
