// Sends each request until it is answered. Its key lets the server tell a repeat from a new click.
const alertBox = document.querySelector("#alert");
const SLOW_MS = 1500, FIRST_TIMEOUT_MS = 8000, LONGEST_DELAY_MS = 5000, GIVE_UP_MS = 120_000;

// Clicks made before this moment were given up, and so are those that waited behind them.
let gaveUpAt = 0;
let wake;
addEventListener("online", () => wake?.());

function say(text) {
  alertBox.textContent = text;
}

// Null if it is worth another try. Our own errors are steered to the alert; any other is a proxy's.
async function attempt(url, request, timeoutMs) {
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(url, { ...request, signal }), { status, headers } = response;
    await response.clone().text();
    const ours = headers.has("HX-Retarget");
    return status >= 400 && (ours ? status === 503 && headers.has("Retry-After") : status !== 404)
      ? null
      : response;
  } catch {
    return null;
  }
}

async function deliver(url, request, madeAt) {
  const isClick = request.method === "POST" && request.body.get("do") !== "pause";
  const slow = setTimeout(() => request.method === "POST" && say(alertBox.dataset.waiting), SLOW_MS);
  try {
    for (let tries = 0; !isClick || madeAt > gaveUpAt; tries++) {
      const response = await attempt(url, request, FIRST_TIMEOUT_MS * Math.min(1 + tries, 4));
      if (response) {
        if (isClick || alertBox.textContent === alertBox.dataset.waiting) say("");
        return response;
      }
      if (isClick && performance.now() - madeAt > GIVE_UP_MS) gaveUpAt = performance.now();
      else {await new Promise((resume) =>
          setTimeout(wake = resume, Math.min(200 * 2 ** tries, LONGEST_DELAY_MS))
        );}
    }
    say(alertBox.dataset.lost);
    setTimeout(() => htmx.trigger("#catch-up", "back"));
    return new Response(null, { status: 204 });
  } finally {
    clearTimeout(slow);
  }
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.hasAttribute("hx-sse:connect")) return;
  const madeAt = performance.now();
  ctx.request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(3)).join("-");
  ctx.fetch = (url, request) => deliver(url, request, madeAt);
});
