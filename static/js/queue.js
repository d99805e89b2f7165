// htmx's queue of requests: each press is marked until it is answered, and a backlog of cells travels in one post.
import { find, on, onRequest } from "./dom.js";

const alertBox = find("#alert");
const CELLS_PER_POST = 32, MOST_WAITING = 200;

// The last post of cells, for as long as it waits and can take more.
let open = null;
let waiting = 0;

function mark(button, change) {
  if (!button) return;
  const presses = Number(button.dataset.pending ?? 0) + change;
  if (presses > 0) button.dataset.pending = presses;
  else delete button.dataset.pending;
}

// Clicks share a post only if they were made on the same picture of the board.
function fitsOpenPost({ sourceElement, request }) {
  const body = open?.request.body;
  return open?.sourceElement === sourceElement && request.body.has("cell") &&
    body.get("seen") === request.body.get("seen") && body.getAll("cell").length < CELLS_PER_POST;
}

onRequest("config", (ctx, event) => {
  const { body, submitter } = ctx.request;
  // A look at the game can wait for the next time.
  if (/back|every/.test(ctx.sourceEvent.type) && (waiting || document.hidden)) return event.preventDefault();
  if (waiting >= MOST_WAITING && body.get("do") !== "pause") {
    alertBox.textContent = alertBox.dataset.full;
    return event.preventDefault();
  }
  waiting++;
  mark(submitter, 1);
  if (fitsOpenPost(ctx)) {
    open.request.body.append("cell", body.get("cell"));
    open.pressed.push(submitter);
    return event.preventDefault();
  }
  ctx.pressed = [submitter];
  open = body.has("cell") ? ctx : null;
});

onRequest("before", (ctx, event) => {
  const { request, sourceElement } = ctx;
  if (ctx === open) open = null;
  if (!sourceElement.isConnected && request.method === "GET") event.preventDefault();
  // A replay's step goes where its link leads by now.
  request.action = sourceElement.getAttribute("href") ?? request.action;
  request.headers["Lian-Patch"] = find("#game")?.dataset.shown ?? "";
});

// htmx looks for a request's queue again when its turn comes. If a reply had removed its element by then, the
// element would inherit none, and all that waits behind it would stall.
on("htmx:before:cleanup", ({ target }) => {
  const queue = target.closest("[hx-sync\\:inherited]")?.getAttribute("hx-sync:inherited");
  if (queue && !target.hasAttribute("hx-sync")) target.setAttribute("hx-sync", queue);
});

onRequest("finally", (ctx) => {
  for (const button of ctx.pressed ?? []) {
    waiting--;
    mark(button, -1);
  }
});
