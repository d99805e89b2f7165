// Writes to #alert, whose data attributes hold the messages in the page's language.
import { find } from "./dom.js";

const alertBox = find("#alert");
const delayNote = document.createElement("span");

/** Shows a message until the next click. */
export function showAlert(name) {
  alertBox.textContent = alertBox.dataset[name];
}

export function clearAlert() {
  if (alertBox.firstChild !== delayNote) alertBox.textContent = "";
}

/** Says that the server is slow: "waiting", or "pausing", which matters enough to follow another message. */
export function showDelay(name) {
  const hasMessage = alertBox.firstChild && alertBox.firstChild !== delayNote;
  const text = ` ${alertBox.dataset[name]}`;
  if (!name || hasMessage && name !== "pausing") return delayNote.remove();
  if (delayNote.textContent !== text) delayNote.textContent = text;
  if (!delayNote.isConnected) alertBox.append(delayNote);
}
