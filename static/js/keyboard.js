// Play by keyboard.
import { find, findAll, on } from "./dom.js";

// Letters press the buttons that name them, and arrows move over the board.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// On a layout without Latin letters, use the letter that a US keyboard has on that key.
function buttonFor({ key, code }) {
  const name = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
  return document.getElementById(`key-${name.toUpperCase()}`);
}

// If the button opens a question, its Yes gets the focus, so that Enter answers it.
function press(button) {
  button.click();
  find(`#${button.id} + .question button`)?.focus();
}

// CSS turns a wide board on an upright phone. Its rows are then the columns on the screen.
function moveFocus(cell, arrow) {
  const board = cell.closest("table"), turned = getComputedStyle(board).getPropertyValue("--turned");
  const [down, right] = turned ? [arrow[1], arrow[0]] : arrow;
  board.rows[cell.closest("tr").rowIndex + down]?.cells[cell.parentNode.cellIndex + right]?.firstChild
    .focus();
}

on("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  const isBusy = target.matches(ARROWS[key] ? "input, textarea, select" : ":read-write, select") ||
    find("#share")?.offsetWidth;
  if (ctrlKey || metaKey || altKey || isBusy) return;
  const button = buttonFor(event);
  if (button) return event.repeat || press(button);
  if (!ARROWS[key]) return;
  if (target.name !== "cell") return find('#play [name=cell][tabindex="0"]')?.focus();
  moveFocus(target, ARROWS[key]);
  event.preventDefault();
});

// A board is one tab stop, and keeps the focus through every swap.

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
