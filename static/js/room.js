// Looks after a room's stream: shows when it is down, and has htmx's extension replace one that has gone silent.
import "./own_board.js";

const SILENT_MS = 35_000;
let stream, silence;

// hx-sse has no public way to reconnect. tests/browser/htmx_internals_test.ts fails if these two names go.
function reconnect() {
  stream?.reader?.cancel();
  stream?.delayCanceller?.();
}
addEventListener("online", reconnect);

for (const type of ["after:connection", "after:message", "error"]) {
  addEventListener(`htmx:sse:${type}`, ({ detail }) => {
    stream = detail.connection;
    document.body.classList.toggle("cut-off", type === "error");
    clearTimeout(silence);
    silence = setTimeout(reconnect, SILENT_MS);
  });
}

// In a race the rivals take the place of the page's bar, which lies outside all that htmx swaps.
addEventListener("htmx:after:swap", () => {
  document.body.classList.toggle("racing", document.querySelector(".in-race") !== null);
});

// htmx may have processed the page before hx-sse was loaded, and then missed the stream's element.
addEventListener("DOMContentLoaded", () => htmx.process(document.body));

// The room scrolls inside its own element. A new stage, such as the podium, starts from the top.
let status = document.querySelector("#room").dataset.status;
addEventListener("htmx:after:swap", () => {
  const room = document.querySelector("#room");
  if (room?.dataset.status === status) return;
  status = room?.dataset.status;
  room?.scrollTo(0, 0);
});
