import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinesView } from "../../core/lines/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import { cssVariables } from "../board/style.ts";
import { useUi } from "../ui.ts";

/** The king's score for a player who has no best yet. */
const FIRST_KING_SCORE = 100;

/** The king holds a challenge's score, or else the player's best. A race has real rivals, and no king. */
export function courtOf(
  { view, best, toBeat, match }: Scene<LinesView>,
): { king: number; score: number } | null {
  return match ? null : { king: toBeat ?? (best || FIRST_KING_SCORE), score: view.score };
}

/** The pretender rises with the score, and takes the crown when it passes the king's. */
export function Court({ scene }: { scene: Scene<LinesView> }): JSX.Element | null {
  const words = useUi().t.lines.court, court = courtOf(scene);
  if (!court) return null;
  const { king, score } = court, crowned = score > king;
  const rise = crowned ? 1 : score / Math.max(king, 1);
  return (
    <div
      id="onlookers"
      class={crowned ? "court crowned" : "court"}
      style={cssVariables({ rise: rise.toFixed(2) })}
      role="img"
      aria-label={crowned ? words.crowned(king) : words.reigning(king)}
    >
      <i class="king"></i>
      <i class="pretender"></i>
      {crowned && <span id="coronation" data-sound="crown" hidden></span>}
    </div>
  );
}
