// Keeps the screen on during play, pauses the game when the player looks away or leaves, and brings a page up to
// date when they come back.
import { catchUp, find, on, trigger, withStorage } from "./dom.js";

// A game with no clock never ends by itself, so the screen may sleep this long after the last reply.
const AWAKE_MS = 300_000;
let wakeLock, awakeTimer;

function allowSleep() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = null;
}

function stayAwakeInPlay() {
  clearTimeout(awakeTimer);
  if (document.hidden || !find("#game[data-status=playing]")) return allowSleep();
  wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
  awakeTimer = setTimeout(allowSleep, AWAKE_MS);
}
for (const type of ["DOMContentLoaded", "visibilitychange", "htmx:after:swap"]) on(type, stayAwakeInPlay);

// A press that will start the clock counts too, although it is not answered yet.
const mayBeRunning = () =>
  find("#key-P") && find(".running") ||
  find("#game [data-pending]:is([value=start], [value=resume], [value=next])");
const pause = () => mayBeRunning() && trigger("#pauser", "away");

// A reload hides the page too, and must not pause. The timer tells them apart: it never fires in a reload.
on("visibilitychange", () => document.hidden ? setTimeout(pause) : catchUp());
addEventListener("focus", catchUp);
addEventListener("online", catchUp);

const pauseBody = (seen) => new URLSearchParams({ do: "pause", auto: "on", seen });

function pauseOnLeaving() {
  if (!mayBeRunning()) return;
  const url = find("#play").action, seen = find("#seen").value;
  navigator.sendBeacon(url, pauseBody(seen));
  withStorage(() => sessionStorage.setItem("left", JSON.stringify({ url, seen })));
}

// Only `pageswap` with the Navigation API tells a reload from leaving. Other browsers pause on our links alone.
const detectsReloads = "onpageswap" in globalThis && "navigation" in globalThis;
let isReloading = false;
addEventListener("pageswap", ({ activation }) => {
  isReloading = activation?.entry.url.startsWith(location.origin + location.pathname);
});
addEventListener("pagehide", () => detectsReloads && !isReloading && pauseOnLeaving());

on("click", ({ target }) => {
  if (target.closest("[popovertarget], [data-pauses]")) pause();
  if (target.closest("a:not([lang])") && !detectsReloads) pauseOnLeaving();
});

// The next page is rendered before that pause arrives. If it lists the game, wait for the pause and list it again.
on("DOMContentLoaded", async () => {
  const left = withStorage(() => JSON.parse(sessionStorage.getItem("left")));
  if (!left) return;
  sessionStorage.removeItem("left");
  if (!find(`.unfinished a[href^="${new URL(left.url).pathname}"]`)) return;
  await fetch(left.url, { method: "POST", body: pauseBody(left.seen), redirect: "manual" }).catch(() => {});
  htmx.ajax("GET", location.href, { target: ".unfinished", select: ".unfinished" });
});

// Back may restore a page from the browser's cache, even a `no-store` one, so load it again. The custom game's
// form is spared: it shows nothing that changes, and would lose what was typed.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || find("#custom")) return;
  if (navigator.onLine) location.reload();
  else addEventListener("online", () => location.reload());
});
