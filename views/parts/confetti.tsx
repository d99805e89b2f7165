import type { JSX } from "hono/jsx/jsx-runtime";
import { cssVariables } from "../board/style.ts";

const PIECES = 30;

/** Falls once over the whole screen, and takes no click. With reduced motion it stays out of sight. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, n) => <i style={cssVariables({ n })}></i>)}
    </div>
  );
}
