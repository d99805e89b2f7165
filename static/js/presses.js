// A double click on a button is one press, whatever lies under the pointer by its second half.
const DOUBLE_MS = 450, SAME_SPOT_PX = 16;
// These are meant to be pressed again and again.
const REPEATABLE = "[name=cell], [value=undo], [value=redo], [type=button]";
let last = null;

function isSecondHalf({ timeStamp, x, y }) {
  return last && timeStamp - last.timeStamp < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
}

function swallowSecondHalf(event) {
  if (!isSecondHalf(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", swallowSecondHalf, true);
addEventListener("click", (event) => {
  // A key, or a label that passes its click on, has no count.
  if (!event.detail || event.target.id && event.target.id === last?.passedTo) return;
  swallowSecondHalf(event);
  const button = event.target.closest("button, label.button");
  if (event.defaultPrevented || !button || button.matches(REPEATABLE)) return;
  last = { timeStamp: event.timeStamp, x: event.x, y: event.y, passedTo: button.htmlFor };
  setTimeout(() => last.passedTo = null);
}, true);
