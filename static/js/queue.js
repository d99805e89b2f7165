// Follows htmx's queue. A pressed button is marked until it is answered, and waiting cells share one post.
import { clearAlert, find, on, onRequest, showAlert } from "./dom.js";
import { readPost, savePost } from "./outbox.js";

const CELLS_PER_POST = 32, MOST_WAITING = 200;

/** What we know of each unanswered request, by its htmx context, the oldest first. */
export const unanswered = new Map();

// The last post of cells, while it is unsent and can take more.
let openPost = null;
let serial = 0;

function mark(button, change) {
  if (!button) return;
  const presses = Number(button.dataset.pending ?? 0) + change;
  if (presses > 0) button.dataset.pending = presses;
  else delete button.dataset.pending;
}

function countWaiting() {
  return [...unanswered.values()].reduce((count, { buttons }) => count + buttons.length, 0);
}

/** Stores a post to a game. The script's own pauses are not stored: they were meant for that moment only. */
function store({ request: { action, body } }, entry) {
  if (!entry.isPost || !action.startsWith("/g/") || body.has("auto")) return;
  const { key, madeAt, serial } = entry;
  entry.isStored = savePost({ key, madeAt, serial, action, body: `${new URLSearchParams(body)}` });
}

/** Clicks share a post if they were made on the same board, and no other tab has sent that post meanwhile. */
function fitsOpenPost({ sourceElement, request }) {
  if (openPost?.sourceElement !== sourceElement || !request.body.has("cell")) return false;
  const { body } = openPost.request, { key, isStored } = unanswered.get(openPost);
  const stored = readPost(key);
  return body.get("seen") === request.body.get("seen") && body.getAll("cell").length < CELLS_PER_POST &&
    (!isStored || stored && !stored.isSealed);
}

function enqueue(ctx, facts) {
  const { method, body, headers } = ctx.request;
  const entry = {
    key: `${Math.random()}`,
    madeAt: Date.now(),
    serial: serial++,
    isPost: method === "POST",
    isPause: body.get("do") === "pause",
    ...facts,
  };
  headers["Idempotency-Key"] = entry.key;
  unanswered.set(ctx, entry);
  entry.buttons.forEach((button) => mark(button, 1));
  return entry;
}

onRequest("config", (ctx, event) => {
  const { request, sourceElement, sourceEvent } = ctx, { body, submitter } = request;
  if (sourceEvent.type === "resend") {
    // From resend.js: a post that an earlier page made.
    request.body = new URLSearchParams(sourceEvent.detail.body);
    openPost = null;
    return enqueue(ctx, { ...sourceEvent.detail, buttons: [sourceElement] });
  }
  // A routine look at the game is skipped when a reply is on its way anyway, or nobody would see it.
  const isRoutine = ["back", "every"].includes(sourceEvent.type);
  if (isRoutine && (unanswered.size > 0 || document.hidden)) return event.preventDefault();
  if (body.get("do") !== "pause") {
    if (countWaiting() >= MOST_WAITING) {
      showAlert("full");
      return event.preventDefault();
    }
    if (request.method === "POST") clearAlert();
  }
  if (fitsOpenPost(ctx)) {
    const entry = unanswered.get(openPost);
    openPost.request.body.append("cell", body.get("cell"));
    entry.buttons.push(submitter);
    mark(submitter, 1);
    store(openPost, entry);
    return event.preventDefault();
  }
  store(ctx, enqueue(ctx, { buttons: [submitter] }));
  openPost = body.has("cell") ? ctx : null;
});

onRequest("before", (ctx, event) => {
  const { request, sourceElement } = ctx;
  if (ctx === openPost) openPost = null;
  if (!sourceElement.isConnected && request.method === "GET") event.preventDefault();
  // A replay's link may have changed while its request waited, so read it again.
  request.action = sourceElement.getAttribute("href") ?? request.action;
  request.headers["Lian-Patch"] = find("#game")?.dataset.shown ?? "";
});

onRequest("finally", (ctx) => {
  unanswered.get(ctx)?.buttons.forEach((button) => mark(button, -1));
  unanswered.delete(ctx);
});

// htmx looks up a request's queue again when its turn comes. An element that a reply has removed inherits no
// `hx-sync`, and the requests behind it would stall. So it gets its own copy before it is removed.
on("htmx:before:cleanup", ({ target }) => {
  const queue = target.closest("[hx-sync\\:inherited]")?.getAttribute("hx-sync:inherited");
  if (queue && !target.hasAttribute("hx-sync")) target.setAttribute("hx-sync", queue);
});
