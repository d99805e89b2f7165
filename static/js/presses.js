// A double click on a button is one press, whatever lies under the pointer by its second half.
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
  // A click that a key makes has no count.
  if (!event.detail) return;
  const isPress = event.target.closest("button, .button")?.matches(REPEATABLE) === false;
  // Only the browser's count knows of a first half on the page before.
  if (isSecondHalf || isPress && event.detail > 1) swallow(event);
  else if (isPress) lastPress = event;
  isSecondHalf = false;
}, true);
