/** What the figures and the metrics add to one request: `deno task bench:counting`. */
import { Hono } from "hono";
import { openSite } from "../../core/play/site.ts";
import type { Env } from "../../routes/context.ts";
import { createMetrics } from "../../routes/metrics.ts";
import { countRequests } from "../../routes/middleware/counting.ts";
import { median } from "./server/round.ts";

const REQUESTS = 20_000, ROUNDS = 15;

using kv = await Deno.openKv(":memory:");
const site = openSite(kv, Date.now), request = new Request("http://localhost/g/id", { method: "POST" });

/** An app that only answers, so that the middleware's time is not lost in a click's own. */
function appWith(...middleware: ReturnType<typeof countRequests>[]) {
  return new Hono<Env>()
    .use((c, next) => (c.set("site", site), next()), ...middleware)
    .post("/g/:id", (c) => c.body(null));
}

async function microsecondsEach(app: Hono<Env>) {
  const start = performance.now();
  for (let i = 0; i < REQUESTS; i++) await app.fetch(request);
  return (performance.now() - start) * 1000 / REQUESTS;
}

const bare = appWith();
const counting = {
  "Figures": appWith(countRequests()),
  "Figures and metrics": appWith(countRequests(createMetrics(site).timeRequest)),
};
for (const [name, app] of Object.entries(counting)) {
  const added = [];
  for (let round = 0; round < ROUNDS; round++) {
    added.push(await microsecondsEach(app) - await microsecondsEach(bare));
  }
  console.log(`${name}: ${median(added).toFixed(1)} µs more for each request`);
}
