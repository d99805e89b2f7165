import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Board } from "../../core/base/grid.ts";
import type { AnyView } from "../../core/puzzles.ts";
import { placeOf } from "../board/cell.tsx";
import type { Catalogue } from "../messages/en.ts";
import type { PieceWords } from "../messages/helpers.ts";
import type { Ui } from "../ui.ts";
import type { Message, MessageContext, Presenter } from "./presenter.ts";

interface NoticeProps {
  /** The element's id. */
  name: string;
  /** Differs from click to click, so that the same words twice are read out, and sounded, twice. */
  turn: string | number;
  message: Message;
  /** Shown when there is nothing else to say. */
  idle?: Child;
}

/** The line beside the board. It is the game's live region, and keeps its height when empty. */
export function Notice({ name, turn, message, idle }: NoticeProps): JSX.Element {
  const { text, heard, tone, sound, pitch } = message;
  return (
    <div id={name} class="notice">
      <p role="status">
        <span id={`${name}-${turn}`} class={text ? tone : undefined} data-sound={sound} data-pitch={pitch}>
          {text} {heard && <span class="unseen">{heard}</span>}
        </span>
      </p>
      {!text && idle && <p class="idle">{idle}</p>}
    </div>
  );
}

export function messageOf(
  ui: Ui,
  presenter: Presenter,
  view: AnyView,
  context: MessageContext = {},
): Message {
  const { notices, cover } = ui.t, { missed } = context;
  switch (view.status) {
    case "ready":
      return {};
    case "paused":
      return { heard: cover.paused };
    case "won":
      return { heard: notices.won(view.score), sound: "finale" };
    case "over":
      return { heard: notices.over(view.score), sound: "lose" };
    case "playing":
      return missed === "elsewhere"
        ? { text: notices.elsewhere, tone: "advice", notice: missed }
        : presenter.message(ui, view, context);
  }
}

/** For a presenter's messages. */
export function refusalMessage(text: string, notice: string): Message {
  return { text, tone: "warning", sound: "refuse", notice };
}

/** It names no sound, because the script has played the tap's own already. */
export function selectionMessage(t: Catalogue, pieces: readonly PieceWords[], view: AnyView): Message {
  const { event, selected, board } = view;
  if (event !== "selected" || selected === null) return {};
  return { heard: t.notices.selected(pieces[board.cells[selected] - 1].name) };
}

export function placesOf(t: Catalogue, board: Board, cells: readonly number[]): string {
  return cells.map((cell) => placeOf(t, board.cols, cell)).join(" → ");
}
