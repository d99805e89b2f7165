// The clock stops when the player looks away or leaves, and the page catches up when they come back.
const $ = (selector) => document.querySelector(selector);
const on = (type, handler) => document.addEventListener(type, handler);

// A press that will start the clock counts from the moment when it is made.
const mayBeRunning = () =>
  $("#key-P") && $(".running") || $("#game [data-pending]:is([value=start], [value=resume], [value=next])");
const pause = () => mayBeRunning() && htmx.trigger("#pauser", "away");
const catchUp = () => htmx.trigger("#catch-up", "back");

// No timer fires in a page that is being reloaded.
on("visibilitychange", () => document.hidden ? setTimeout(pause) : catchUp());
addEventListener("focus", catchUp);
addEventListener("online", catchUp);

function leave() {
  if (!mayBeRunning()) return;
  navigator.sendBeacon(
    $("#play").action,
    new URLSearchParams({ do: "pause", auto: "on", seen: $("#seen").value }),
  );
}

// Only `pageswap`, with the Navigation API, tells a reload from leaving. Otherwise we know only of our links.
const tellsReloads = "onpageswap" in globalThis && "navigation" in globalThis;
let reloading = false;
addEventListener(
  "pageswap",
  ({ activation }) => reloading = activation?.entry.url.startsWith(location.origin + location.pathname),
);
addEventListener("pagehide", () => tellsReloads && !reloading && leave());

on("click", ({ target }) => {
  if (target.closest("[popovertarget], [data-pauses]")) pause();
  if (target.closest("a:not(#language)") && !tellsReloads) leave();
});

// A pause covers the board from the moment when it is asked for.
let pauses = 0;
function countPauses({ detail: { ctx } }, change) {
  if (ctx.request.body?.get("do") === "pause") {
    document.body.classList.toggle("pausing", (pauses += change) > 0);
  }
}
on("htmx:config:request", (event) => countPauses(event, 1));
on("htmx:finally:request", (event) => countPauses(event, -1));
