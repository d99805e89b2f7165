// What the other modules use to reach the page.
export const find = (selector) => document.querySelector(selector);
export const findAll = (selector) => [...document.querySelectorAll(selector)];
export const on = (type, handler) => document.addEventListener(type, handler);

/** Fires the event that an element's `hx-trigger` names, if the page has that element. */
export const trigger = (selector, type) => find(selector)?.dispatchEvent(new Event(type));

/** Asks the server for the game as it is now. */
export const catchUp = () => trigger("#catch-up", "back");

/** Web storage throws when it is full or cookies are blocked. The result is then undefined. */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Listens to a stage of htmx's requests. Streams are left out, because they never finish. */
export function onRequest(stage, handler) {
  on(`htmx:${stage}:request`, (event) => {
    const { ctx } = event.detail;
    if (!event.defaultPrevented && !ctx.sourceElement.hasAttribute("hx-sse:connect")) handler(ctx, event);
  });
}

// The data attributes of #alert hold its messages in the page's language.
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
