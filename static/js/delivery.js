// Sends each request until it is answered. Its key lets the server tell a repeat from a new click.
import { find, onRequest, trigger } from "./dom.js";

const alertBox = find("#alert"), words = alertBox.dataset;
const SLOW_MS = 1500, TIMEOUT_MS = 8000, LONGEST_DELAY_MS = 5000, GIVE_UP_MS = 120_000;

// When each unanswered click was made, the oldest first. A pause is not among them, so it is never given up.
const clicks = new Map();
const slowRequests = new Set();
let wake;
addEventListener("online", () => wake?.());

// Gives nothing if it is worth another try. Our own errors are steered to the alert; any other is a proxy's.
async function attempt(url, request, tries) {
  const signal = AbortSignal.timeout(TIMEOUT_MS * Math.min(1 + tries, 4));
  const response = await fetch(url, { ...request, signal }), { status, headers } = response;
  await response.clone().text();
  const storeIsDown = status === 503 && headers.has("Retry-After");
  if (status < 400 || headers.has("HX-Retarget") && !storeIsDown) return response;
}

// Whichever request holds up the queue, all the clicks in it go together: each counts on those before it.
function giveUpIfOverdue() {
  const [oldest] = clicks.values();
  if (performance.now() - oldest > GIVE_UP_MS) {
    clicks.clear();
    alertBox.textContent = words.lost;
  }
}

async function deliver(url, request, isWanted) {
  for (let tries = 0; isWanted(); tries++) {
    const response = await attempt(url, request, tries).catch(() => null);
    request.signal.throwIfAborted();
    if (response) return response;
    giveUpIfOverdue();
    await new Promise((resume) => setTimeout(wake = resume, Math.min(200 * 2 ** tries, LONGEST_DELAY_MS)));
  }
  alertBox.textContent = words.lost;
  setTimeout(() => trigger("#catch-up", "back"));
  return new Response(null, { status: 204 });
}

onRequest("config", (ctx) => {
  const { method, body, headers } = ctx.request, isClick = method === "POST" && body.get("do") !== "pause";
  if (isClick) {
    clicks.set(ctx, performance.now());
    if (alertBox.textContent !== words.waiting) alertBox.textContent = "";
  }
  // It need only differ from the game's last few.
  headers["Idempotency-Key"] = Math.random();
  ctx.fetch = (url, request) => deliver(url, request, () => !isClick || clicks.has(ctx));
  ctx.slowTimer = setTimeout(() => {
    slowRequests.add(ctx);
    if (!alertBox.textContent) alertBox.textContent = words.waiting;
  }, SLOW_MS);
});

onRequest("finally", (ctx) => {
  clearTimeout(ctx.slowTimer);
  clicks.delete(ctx);
  slowRequests.delete(ctx);
  if (!slowRequests.size && alertBox.textContent === words.waiting) alertBox.textContent = "";
});
