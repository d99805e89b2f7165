import type { JSX } from "hono/jsx/jsx-runtime";
import { FACE_DOWN } from "../../core/link/stones.ts";
import type { TwistName } from "../../core/link/twists/twist.ts";
import type { LinkView } from "../../core/link/view.ts";
import css from "../../static/css/twists.css" with { type: "text" };
import { imageOf } from "../art/sprite.ts";
import { ICE, keyCss, LOCK, MIST } from "../art/twists.ts";
import { styleSheet } from "../assets.ts";
import type { Decoration } from "../board/cell.tsx";
import { refusalMessage } from "../game/notice.tsx";
import type { Message } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import type { PieceWords } from "../messages/helpers.ts";
import { useUi } from "../ui.ts";

/** Each twist's `data-` attribute on the cells that it holds, and the picture that lies over their tiles. */
const LOOKS: Readonly<Record<TwistName, { held: Decoration["held"]; picture: string }>> = {
  ice: { held: "ice", picture: ICE },
  mist: { held: "hidden", picture: MIST },
  locks: { held: "locked", picture: LOCK },
};

export const TWIST_SHEET = styleSheet(
  "twists.css",
  css,
  keyCss(),
  ...Object.entries(LOOKS).map(([name, { picture }]) =>
    `.twist-${name}::after { background-image: ${imageOf(picture)}; }`
  ),
);

/** The decorations of the tiles that a twist holds, and of those that the latest pair freed. */
export function twistDecorations(
  t: Catalogue,
  { twist, board, move }: LinkView,
  pieces: readonly PieceWords[],
): [cell: number, decoration: Decoration][] {
  if (!twist) return [];
  const words = t.twists[twist.name], look = `twist-${twist.name}`;
  function ofHeld(cell: number): Decoration {
    const common = { class: `${look} held`, held: LOOKS[twist!.name].held, disabled: true };
    if (board.cells[cell] === FACE_DOWN) return { ...common, words: t.twists.faceDown };
    const piece = pieces[board.cells[cell] - 1];
    return { ...common, sign: words.sign, words: { ...piece, spoken: words.spoken(piece.spoken) } };
  }
  return [
    ...Array.from(move?.freed ?? [], (cell): [number, Decoration] => [cell, { class: `${look} freed` }]),
    ...Array.from(twist.held, (cell): [number, Decoration] => [cell, ofHeld(cell)]),
  ];
}

/** Amends what any board would say of the last click. */
export function twistMessage(t: Catalogue, view: LinkView, usual: Message): Message {
  const { twist, event, move, tileEdition } = view;
  if (!twist) return usual;
  const words = t.twists[twist.name];
  if (event === "held") return refusalMessage(words.refusal, event);
  if (twist.endedIn === tileEdition && (event === "shuffled" || event === "reshuffled")) {
    return { text: words.ended, tone: "advice", sound: "shuffle", notice: "twistEnded" };
  }
  if (event !== "matched" || !move?.freed) return usual;
  return { ...usual, heard: [usual.heard, words.freed(move.freed.length)].filter(Boolean).join(" ") };
}

/** A twist's picture and its rule. */
export function TwistNote({ name }: { name: TwistName }): JSX.Element {
  return (
    <span class="twist-note">
      <i class={`twist-${name}`}></i> {useUi().t.twists[name].rule}
    </span>
  );
}
