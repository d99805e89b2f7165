// The clock stops when the player looks away or leaves, and the page catches up when they come back.
import { find, on, onRequest, trigger } from "./dom.js";

// A press that will start the clock counts from the moment when it is made.
const mayBeRunning = () =>
  find("#key-P") && find(".running") ||
  find("#game [data-pending]:is([value=start], [value=resume], [value=next])");
const pause = () => mayBeRunning() && trigger("#pauser", "away");
const catchUp = () => trigger("#catch-up", "back");

// No timer fires in a page that is being reloaded.
on("visibilitychange", () => document.hidden ? setTimeout(pause) : catchUp());
addEventListener("focus", catchUp);
addEventListener("online", catchUp);

function leave() {
  if (!mayBeRunning()) return;
  navigator.sendBeacon(
    find("#play").action,
    new URLSearchParams({ do: "pause", auto: "on", seen: find("#seen").value }),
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
function countPauses(ctx, change) {
  if (ctx.request.body?.get("do") === "pause") {
    document.body.classList.toggle("pausing", (pauses += change) > 0);
  }
}
onRequest("config", (ctx) => countPauses(ctx, 1));
onRequest("finally", (ctx) => countPauses(ctx, -1));
