// Sends each request until it is answered. Its Idempotency-Key lets the server tell a repeat from a new click.
import { catchUp, onRequest, showAlert, showDelay } from "./dom.js";
import { forgetPost, readPost } from "./outbox.js";
import { unanswered } from "./queue.js";

const SLOW_MS = 1500, TIMEOUT_MS = 8000, LONGEST_DELAY_MS = 5000, GIVE_UP_MS = 120_000;

export const isTooOld = ({ madeAt }) => Date.now() - madeAt > GIVE_UP_MS;

/** A stored post that has left the outbox was dealt with by another tab. */
const isWanted = ({ isDropped, isStored, key }) => !isDropped && (!isStored || readPost(key));

let retryNow;
addEventListener("online", () => retryNow?.());

// A page that was left may come back from the browser's cache. Its stored posts belong to the next page.
let wasLeft = false;
addEventListener("pagehide", () => wasLeft = true);

/** Returns the response, or null if the request should be tried again. */
async function attempt(url, request, tries) {
  const controller = new AbortController(), abort = () => controller.abort();
  const timer = setTimeout(abort, TIMEOUT_MS * Math.min(1 + tries, 4));
  try {
    const response = await fetch(url, { ...request, signal: controller.signal });
    // The body can break off too.
    await response.clone().text();
    const { status, headers } = response;
    const isStoreDown = status === 503 && headers.has("Retry-After");
    // Our own errors have HX-Retarget. Any other error is a proxy's.
    return status < 400 || headers.has("HX-Retarget") && !isStoreDown ? response : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** If one click is too old, all are dropped, because each builds on those before it. A pause never is. */
function dropOldClicks() {
  const clicks = [...unanswered.values()].filter((entry) =>
    entry.isPost && !entry.isPause && isWanted(entry)
  );
  if (!clicks.some(isTooOld)) return;
  for (const click of clicks) {
    click.isDropped = true;
    forgetPost(click.key);
  }
  showAlert("lost");
  showState();
}

async function deliver(url, request, entry) {
  for (let tries = 0;; tries++) {
    if (entry.isStored && wasLeft) await new Promise(() => {});
    dropOldClicks();
    if (!isWanted(entry)) {
      setTimeout(catchUp);
      return new Response(null, { status: 204 });
    }
    const response = await attempt(url, request, tries);
    if (request.signal.aborted) throw new DOMException("Replaced by a newer request", "AbortError");
    if (response) {
      forgetPost(entry.key);
      return response;
    }
    await new Promise((resolve) =>
      setTimeout(retryNow = resolve, Math.min(200 * 2 ** tries, LONGEST_DELAY_MS))
    );
  }
}

/** A pause covers the board as soon as it is asked for. The alert says when the server is slow to answer. */
function showState() {
  const entries = [...unanswered.values()];
  const isPausing = entries.some(({ isPause }) => isPause), isSlow = entries.some(({ isSlow }) => isSlow);
  document.body.classList.toggle("pausing", isPausing);
  showDelay(isSlow && (isPausing ? "pausing" : "waiting"));
}

onRequest("config", (ctx) => {
  const entry = unanswered.get(ctx);
  ctx.fetch = (url, request) => deliver(url, request, entry);
  setTimeout(() => {
    entry.isSlow = true;
    if (unanswered.has(ctx)) showState();
  }, SLOW_MS);
  showState();
});

onRequest("finally", showState);
