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
