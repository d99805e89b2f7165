import type { LinesView } from "../../core/lines/view.ts";
import { placesOf, refusalMessage, selectionMessage } from "../game/notice.tsx";
import type { Message, MessageContext } from "../game/presenter.ts";
import type { Ui } from "../ui.ts";

export function message({ t }: Ui, view: LinesView, { missed }: MessageContext): Message {
  const { notices, pieces } = t.lines;
  const { event, hint, move, board, goal } = view;
  const reasons: Readonly<Record<string, string>> =
    (goal === "line" ? notices : t.lines.shapes[goal]).reasons;
  if (missed === "landed") return refusalMessage(notices.landed, missed);
  if (event === "unreachable" || event === "noBall") return refusalMessage(notices[event], event);
  if (event === "undone" || event === "redone") return { heard: t.notices[event], sound: "select" };

  const phases = Object.groupBy(move?.phases ?? [], ({ type }) => type);
  const text = phases.burst?.map(({ balls, points }) => notices.cleared(balls.length, points)).join(" ");
  if (move?.latest) {
    const landed = phases.land?.flatMap(({ balls }) => balls) ?? [];
    const describe = (cell: number, color: number): string =>
      `${pieces[color - 1].name} ${placesOf(t, board, [cell])}`;
    const coming = landed.length > 0 && view.landing?.map((cell, i) => describe(cell, view.next[i]));
    const heard = [
      notices.moved(landed.map(([cell, color]) => describe(cell, color))),
      ...coming ? [notices.coming(coming)] : [],
    ].join(" ");
    return { text, heard, tone: "advice", sound: text ? "burst" : "roll" };
  }
  return {
    text: hint ? reasons[hint.reason] : text,
    tone: "advice",
    ...selectionMessage(t, pieces, view),
    ...hint && event === "hinted" && { heard: placesOf(t, board, [hint.from, hint.to]), sound: "select" },
  };
}
