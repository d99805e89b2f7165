// A tap means the cell as it was when pressed, even if the finger or the tiles then slide.
import { on } from "./dom.js";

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
