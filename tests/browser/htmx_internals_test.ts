/** static/js/room.js uses two names that hx-sse does not document. This test fails when an upgrade removes one. */
import { browserTest, type Stage } from "../support/browser.ts";
import { eventually } from "../support/server.ts";

const GO_ONLINE = `dispatchEvent(new Event("online"))`;

/** A room's page with an open stream, whose reconnections wait for an hour unless the script cuts that short. */
async function openRoom({ open }: Stage) {
  const tab = await open();
  await tab.addInitScript(`addEventListener("htmx:sse:after:message", ({ detail }) => {
    Object.assign(detail.connection.config, { reconnectDelay: "60m", reconnectMaxDelay: "60m" });
    globalThis.connected = true;
  });
  addEventListener("htmx:sse:before:connection", () => globalThis.reconnecting = globalThis.connected);`);
  const made = await tab.request.post("/rooms", { form: { game: "link", name: "Ann" }, maxRedirects: 0 });
  await tab.goto(made.headers().location);
  await eventually("the stream is open", () => tab.evaluate<boolean>("globalThis.connected"));
  return tab;
}

browserTest(
  "`reader` ends an open stream, and `delayCanceller` ends the wait for the next",
  async (stage) => {
    const tab = await openRoom(stage);
    await tab.evaluate(GO_ONLINE);
    await eventually("the stream has ended", () => tab.evaluate<boolean>("globalThis.reconnecting"));
    await Promise.all([tab.waitForRequest("**/events"), tab.evaluate(GO_ONLINE)]);
  },
);
