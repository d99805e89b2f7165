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
