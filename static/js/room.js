// Looks after a room's stream: shows when it is down, and has htmx's extension replace one that has gone silent.
const SILENT_MS = 35_000;
const on = (type, handler) => addEventListener(type, handler, true);
let stream, silence;

function reconnect() {
  stream?.reader?.cancel();
  stream?.delayCanceller?.();
}
on("online", reconnect);

for (const type of ["after:connection", "after:message", "error"]) {
  on(`htmx:sse:${type}`, ({ detail }) => {
    stream = detail.connection;
    document.body.classList.toggle("cut-off", type === "error");
    clearTimeout(silence);
    silence = setTimeout(reconnect, SILENT_MS);
  });
}

// The site's script would queue a stream like a click, and wait for its end.
on("htmx:config:request", (event) => event.target.hasAttribute("hx-sse:connect") && event.stopPropagation());

// htmx may have read the page before its extension came.
on("DOMContentLoaded", () => htmx.process(document.body));
