// A board is one tab stop, and keeps the focus through every swap.
import { find, findAll, on } from "./dom.js";

// For each board, the id of the cell that last had the focus.
const stops = {};
const stopOf = (board) => board && document.getElementById(stops[board.id] ?? `${board.id}-0`);
let focused;

function adoptNewCells() {
  for (const cell of findAll("[name=cell]:not([tabindex])")) {
    cell.tabIndex = cell === stopOf(cell.closest("table")) ? 0 : -1;
  }
}
adoptNewCells();

on("focusin", ({ target }) => {
  if (target.name !== "cell") return;
  const board = target.closest("table");
  stopOf(board).tabIndex = -1;
  stops[board.id] = target.id;
  target.tabIndex = 0;
});

on("htmx:before:swap", () => focused = find("#game :focus"));

on("htmx:after:swap", () => {
  adoptNewCells();
  if (focused && (!focused.isConnected || focused.closest("[inert]"))) {
    (find("#verdict") ?? stopOf(find("#board")) ?? find("#cover"))?.focus({ preventScroll: true });
  }
});
