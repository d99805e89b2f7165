import type { JSX } from "hono/jsx/jsx-runtime";
import { cssVariables } from "../board/style.ts";

const PIECES = Array.from({ length: 30 }, (_, n) => <i style={cssVariables({ n })}></i>);

/** Falls once over the whole screen, and takes no click. With reduced motion it stays out of sight. */
export function Confetti(): JSX.Element {
  return <div class="confetti" aria-hidden="true">{PIECES}</div>;
}
