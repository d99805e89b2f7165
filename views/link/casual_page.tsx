import type { JSX } from "hono/jsx/jsx-runtime";
import { CASUAL_SIZE_NAMES, CASUAL_SIZES, type CasualSize } from "../../core/link/modes/casual.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { Page } from "../parts/page.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";
import { TILE_SHEETS, tileSetOf } from "./pieces.ts";
import { SizeButton, SIZES_SHEET } from "./size_button.tsx";

const ORNAMENT = [1, 11, 3, 3, 11, 1];

/** Each size is a button that starts the game, so any of them is two taps from the menu. */
export function CasualPage({ chosen }: { chosen: CasualSize }): JSX.Element {
  const ui = useUi(), { link, home: { casual: words } } = ui.t;
  return (
    <Page
      title={link.modes.casual}
      description={words.about}
      here="/casual"
      sheets={[TILE_SHEETS[tileSetOf(ui)], SIZES_SHEET]}
    >
      <form class="card sizes" method="post" action="/games">
        <HiddenFields fields={{ game: "link", mode: "casual" }} />
        <Pieces puzzle="link" kinds={ORNAMENT} />
        <p>{words.about}</p>
        {CASUAL_SIZE_NAMES.map((size) => (
          <SizeButton size={size} name={words.sizes[size]} {...CASUAL_SIZES[size]} chosen={size === chosen} />
        ))}
        <a href="/custom/link">{link.custom.title}</a>
      </form>
    </Page>
  );
}
