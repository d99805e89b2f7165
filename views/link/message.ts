import type { LinkView } from "../../core/link/view.ts";
import { placesOf, refusalMessage, selectionMessage } from "../game/notice.tsx";
import type { Message } from "../game/presenter.ts";
import type { Ui } from "../ui.ts";
import { pieces } from "./pieces.ts";

export function message(ui: Ui, view: LinkView): Message {
  const { t } = ui, { notices } = t.link;
  const { event, hint } = view;
  if (event === "mismatch" || event === "blocked" || event === "noHints" || event === "noShuffles") {
    return refusalMessage(notices[event], event);
  }
  if (event === "reshuffled") {
    return { seen: notices.reshuffled, tone: "advice", sound: "clear", notice: event };
  }
  if (view.stuck) {
    return { seen: notices.stuck, tone: "warning", sound: event === "matched" ? "refuse" : undefined };
  }
  if (event === "matched") return { heard: notices.matched(view.pairsLeft), sound: "match" };
  if (event === "dealt") return { heard: notices.dealt(view.pairsLeft), sound: "select" };
  if (event === "shuffled") return { heard: notices.shuffled, sound: "select" };
  if (event === "undone" || event === "redone") return { heard: t.notices[event], sound: "select" };
  return {
    ...selectionMessage(t, pieces(ui), view),
    ...hint && { seen: notices.winnable[hint.winnable], tone: "advice" },
    ...hint && event === "hinted" && { heard: placesOf(t, view.board, hint.pair), sound: "select" },
  };
}
