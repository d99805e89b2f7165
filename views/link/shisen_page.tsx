import type { JSX } from "hono/jsx/jsx-runtime";
import { SHISEN_SIZES, type ShisenSize } from "../../core/link/modes/shisen.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { Page } from "../parts/page.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";
import { scoresUrl } from "../urls.ts";
import { TILE_SHEETS, tileSetOf } from "./pieces.ts";
import { SizeButton, SIZES_SHEET } from "./size_button.tsx";

const SHIFTS = ["down", "none"] as const;
const SIZES = Object.keys(SHISEN_SIZES) as ShisenSize[];
/** One of each suit, a wind and two dragons. */
const HAND = [1, 3, 4, 6, 2, 5];

/** Each size is a button that starts the game, so any of them is two taps from the menu. */
export function ShisenPage(): JSX.Element {
  const ui = useUi(), words = ui.t.home.shisen;
  return (
    <Page
      title={ui.t.link.modes.shisen}
      description={words.about}
      here="/shisen"
      sheets={[TILE_SHEETS[tileSetOf(ui, "mahjong")], SIZES_SHEET]}
    >
      <form class="card sizes" method="post" action="/games">
        <HiddenFields fields={{ game: "link", mode: "shisen" }} />
        <Pieces puzzle="link" kinds={HAND} />
        <p>{words.about}</p>
        <div class="choice" role="radiogroup" aria-labelledby="shift">
          <b id="shift">{words.tiles}</b>
          <div class="segments">
            {SHIFTS.map((shift) => (
              <label>
                <input type="radio" name="shift" value={shift} checked={shift === "down"} />
                <span>{words.shifts[shift]}</span>
              </label>
            ))}
          </div>
        </div>
        {SIZES.map((size) => (
          <SizeButton
            size={size}
            name={ui.t.link.shisen.sizes[size]}
            {...SHISEN_SIZES[size]}
            chosen={size === "standard"}
          />
        ))}
        <a href={scoresUrl("link-shisen")}>{words.ranked}</a>
      </form>
    </Page>
  );
}
