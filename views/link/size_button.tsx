import type { JSX } from "hono/jsx/jsx-runtime";
import css from "../../static/css/sizes.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Entry } from "../parts/entry.tsx";
import { useUi } from "../ui.ts";

export const SIZES_SHEET = styleSheet("sizes.css", css);

interface SizeButtonProps {
  /** The value of the field `size`. */
  size: string;
  name: string;
  rows: number;
  cols: number;
  /** The size that the page suggests. Enter starts it. */
  chosen: boolean;
}

/** Starts a game of one size, and shows its board to scale. */
export function SizeButton({ size, name, rows, cols, chosen }: SizeButtonProps): JSX.Element {
  const tiles = useUi().t.home.tiles(rows * cols);
  return (
    <>
      <button
        type="submit"
        name="size"
        value={size}
        class={chosen ? "entry primary" : "entry"}
        autofocus={chosen}
      >
        <span class="wall" style={`--rows:${rows};--cols:${cols}`}></span>
        <Entry name={name} note={`${rows} × ${cols} · ${tiles}`} />
      </button>
      <br />
    </>
  );
}
