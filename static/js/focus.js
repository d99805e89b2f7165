// A board is one tab stop, and keeps the focus through every swap.
import { find, findAll, on } from "./dom.js";

// For each board's id, the id of the cell that last had the focus.
const lastFocused = {};
let focusedBeforeSwap;

/** The first cell stands in when the last focused one is gone, as after a change to a smaller board. */
function tabStopOf(board) {
  return document.getElementById(lastFocused[board.id]) ?? board.querySelector("[name=cell]");
}

function setTabStop(board) {
  const stop = tabStopOf(board);
  for (const cell of board.querySelectorAll('[name=cell]:not([tabindex="-1"])')) {
    if (cell !== stop) cell.tabIndex = -1;
  }
  if (stop && stop.getAttribute("tabindex") !== "0") stop.tabIndex = 0;
}

const setTabStops = () => findAll("table.board").forEach(setTabStop);
setTabStops();

on("focusin", ({ target }) => {
  if (target.name !== "cell") return;
  const board = target.closest("table");
  lastFocused[board.id] = target.id;
  setTabStop(board);
});

on("htmx:before:swap", () => focusedBeforeSwap = find("#game :focus"));

on("htmx:after:swap", () => {
  setTabStops();
  if (!focusedBeforeSwap || focusedBeforeSwap.isConnected && !focusedBeforeSwap.closest("[inert]")) return;
  (find("#verdict") ?? find('#board [tabindex="0"]') ?? find("#cover"))?.focus({ preventScroll: true });
});
