// Makes each tap or click count once, for what the player saw.
import { on } from "./dom.js";

// A tap means the cell as it was when pressed, even if the finger or the tiles then slide.

const LONGEST_SLIDE_PX = 32, CLICK_FOLLOWS_MS = 500;
const presses = new Map();
let tappedAt = 0;

// The cell's value names its tile, and the form's hidden fields name the revision that the player saw.
const fieldsOf = (cell) => [cell, ...cell.form.querySelectorAll("[type=hidden]")];
const read = (cell) => fieldsOf(cell).map((field) => field.value);
const write = (cell, values) => fieldsOf(cell).forEach((field, index) => field.value = values[index]);

on("pointerdown", ({ target, button, pointerId, x, y }) => {
  if (button === 0 && target.name === "cell") {
    presses.set(pointerId, { cell: target, shown: read(target), x, y });
  } else presses.delete(pointerId);
});

on("pointerup", (event) => {
  const { cell, shown, x, y } = presses.get(event.pointerId) ?? {};
  presses.delete(event.pointerId);
  tappedAt = 0;
  if (!cell?.form || Math.hypot(event.x - x, event.y - y) > LONGEST_SLIDE_PX) return;
  const current = read(cell);
  write(cell, shown);
  cell.click();
  write(cell, current);
  tappedAt = event.timeStamp;
});

// The browser's own click follows the tap, and must not count again.
const followsTap = (event) => event.target.name === "cell" && event.timeStamp - tappedAt < CLICK_FOLLOWS_MS;
on("click", (event) => event.detail && followsTap(event) && event.preventDefault());

// After a touch, cancel that click before it is made. This saves a quarter of the browser's work for a tap.
on("touchend", (event) => {
  if (!followsTap(event)) return;
  event.preventDefault();
  // The cancelled click moves no focus, so Enter would press the button that had it before.
  document.activeElement.blur();
});

// A double click on a button counts once, even if a reply has put another button under the pointer.

const DOUBLE_MS = 450, SAME_SPOT_PX = 16;
// These are meant to be pressed again and again.
const REPEATABLE = "[name=cell], [value=undo], [value=redo], [id^=key-ARROW]";
let lastPress, isSecondHalf;

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", (event) => {
  const { timeStamp, x, y } = event;
  isSecondHalf = lastPress && timeStamp - lastPress.timeStamp < DOUBLE_MS &&
    Math.hypot(x - lastPress.x, y - lastPress.y) < SAME_SPOT_PX;
  if (isSecondHalf) swallow(event);
}, true);

addEventListener("click", (event) => {
  // `detail` counts the clicks in a row. It is 0 for a click made by keyboard.
  if (!event.detail) return;
  const isPress = event.target.closest("button, .button")?.matches(REPEATABLE) === false;
  // If the first click was on the previous page, only `detail` knows of it.
  if (isSecondHalf || isPress && event.detail > 1) swallow(event);
  else if (isPress) lastPress = event;
  isSecondHalf = false;
}, true);
