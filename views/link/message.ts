import { STONE } from "../../core/link/stones.ts";
import type { LinkView } from "../../core/link/view.ts";
import { placesOf, refusalMessage, selectionMessage } from "../game/notice.tsx";
import type { Message, MessageContext } from "../game/presenter.ts";
import type { Ui } from "../ui.ts";
import { pieces, presenterOf } from "./modes/presenters.ts";
import { twistMessage } from "./twists.tsx";

const REFUSALS = ["mismatch", "blocked", "noHints", "noShuffles", "noOrder"] as const;

/** The pitch of each pair's sound in a chain, in semitones. It climbs a pentatonic scale. */
const CHAIN_PITCHES = [0, 2, 4, 7, 9, 12, 14, 16, 19];

export function message(ui: Ui, view: LinkView, { canUndo }: MessageContext): Message {
  const usual = twistMessage(ui.t, view, usualMessage(ui, view, canUndo));
  return presenterOf(view.mode).message?.(ui, view, usual) ?? usual;
}

function usualMessage(ui: Ui, view: LinkView, canUndo = false): Message {
  const { t } = ui, { notices } = t.link;
  const { event, hint } = view;
  if (event === "blocked" && view.board.cells.includes(STONE)) {
    return refusalMessage(notices.blockedAmongStones, event);
  }
  const refusal = REFUSALS.find((name) => name === event);
  if (refusal) return refusalMessage(notices[refusal], refusal);
  if (event === "reshuffled") {
    return { text: notices.reshuffled, tone: "advice", sound: "shuffle", notice: event };
  }
  if (view.stuck) {
    const text = canUndo ? notices.stuck : notices.stuckWithoutUndo;
    return { text, tone: "warning", sound: event === "matched" ? "refuse" : undefined };
  }
  if (event === "matched") {
    const pitch = CHAIN_PITCHES[Math.min(view.move?.chain ?? 1, CHAIN_PITCHES.length) - 1];
    return { heard: notices.matched(view.pairsLeft), sound: "match", pitch: pitch || undefined };
  }
  if (event === "dealt") return { heard: notices.dealt(view.pairsLeft), sound: "select" };
  if (event === "shuffled") return { heard: notices.shuffled, sound: "shuffle" };
  if (event === "undone" || event === "redone") return { heard: t.notices[event], sound: "select" };
  return {
    ...selectionMessage(t, pieces(ui, view), view),
    ...hint && { text: notices.winnable[hint.winnable], tone: "advice" },
    ...hint && event === "hinted" && { heard: placesOf(t, view.board, hint.pair), sound: "select" },
  };
}
