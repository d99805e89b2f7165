// Shows the likely outcome of taps that are not answered yet. The marks are worked out afresh from the board
// and the waiting taps whenever either changes, so none outlives its answer.
import { findAll, on } from "./dom.js";
import { unanswered } from "./queue.js";

let marks = [];

function mark(cell, name, value = "") {
  cell.dataset[name] = value;
  marks.push([cell, name]);
}

/** A tap's value names its piece, which may have slid since. If the piece has gone, it names the empty cell. */
function cellOf(board, value) {
  return board.querySelector(`[value="${value}"]`) ??
    board.querySelector(`[value^="${parseInt(value)}."]:not([data-kind])`);
}

/** The board's `data-expects` says what a second tap usually brings: "matched" or "arriving". */
function markBoard(board, taps) {
  const { expects } = board.dataset, pressed = board.querySelector("[aria-pressed]");
  const kindOf = ({ dataset }) => dataset.incoming ?? ("leaving" in dataset ? undefined : dataset.kind);
  let selected = pressed, isSelectionNew = false;
  for (const { value, isResent } of taps) {
    const cell = cellOf(board, value);
    if (!cell || cell.matches("[aria-disabled], [data-expected=matched]")) continue;
    if (cell === selected) {
      // A tap from before a reload may be the very one that selected this cell.
      if (!isResent) selected = null;
    } else if (selected && expects === "matched" && kindOf(cell) === kindOf(selected)) {
      for (const tile of [selected, cell]) mark(tile, "expected", expects);
      selected = null;
    } else if (kindOf(cell)) {
      selected = cell;
      isSelectionNew = true;
    } else if (selected) {
      mark(cell, "expected", expects);
      mark(cell, "incoming", kindOf(selected));
      mark(selected, "leaving");
      delete selected.dataset.incoming;
      delete selected.dataset.expected;
      selected = null;
    }
  }
  if (selected && isSelectionNew) mark(selected, "expected", "selected");
  if (pressed && pressed !== selected) mark(pressed, "deselected");
}

function markBoards({ type, detail: { ctx } }) {
  // A reply is swapped in just before its request leaves the queue.
  const answered = type === "htmx:after:swap" && ctx;
  for (const [cell, name] of marks) delete cell.dataset[name];
  marks = [];
  for (const board of findAll("[data-expects]")) {
    const action = board.closest("form").getAttribute("action");
    const posts = [...unanswered.keys()].filter((post) =>
      post !== answered && post.request.action === action && post.request.body
    );
    markBoard(
      board,
      posts.flatMap(({ request, sourceEvent }) =>
        request.body.getAll("cell").map((value) => ({ value, isResent: sourceEvent.type === "resend" }))
      ),
    );
  }
}

for (const stage of ["config:request", "after:swap", "finally:request"]) on(`htmx:${stage}`, markBoards);
