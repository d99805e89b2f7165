import process from "node:process";
import { Hono } from "hono";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Site } from "../core/play/context.ts";
import type { Figure } from "../core/play/tally.ts";
import type { Env } from "./context.ts";
import type { RequestTimer } from "./middleware/counting.ts";
import { hasBearerToken } from "./middleware/owner.tsx";

/** Errors and refusals need no counters, since the histogram of requests has their statuses. */
const COUNTERS: readonly { figure: Figure; name: string; label: string; help: string }[] = [
  { figure: "players", name: "lian_players_total", label: "kind", help: "Players, once a day each" },
  { figure: "begun", name: "lian_games_begun_total", label: "mode", help: "Games begun" },
  { figure: "finished", name: "lian_games_finished_total", label: "mode", help: "Games finished" },
  { figure: "races", name: "lian_races_total", label: "mode", help: "Races that have ended" },
  { figure: "pages", name: "lian_pages_total", label: "language", help: "Pages that players opened" },
];

const SECONDS_BUCKETS = [0.005, 0.025, 0.1, 0.5, 2.5];

/** `GET /metrics`, and the timer that feeds it. Prometheus adds instances up, so this tells only of its own. */
export function createMetrics({ tally }: Site): { routes: Hono<Env>; timeRequest: RequestTimer } {
  const registry = new Registry(), registers = [registry];

  const requests = new Histogram({
    name: "lian_http_request_duration_seconds",
    help: "Time until a reply begins, by route pattern",
    labelNames: ["method", "route", "status"],
    buckets: SECONDS_BUCKETS,
    registers,
  });
  for (const { figure, name, label, help } of COUNTERS) {
    new Counter({
      name,
      help,
      labelNames: [label],
      registers,
      collect() {
        this.reset();
        for (const [value, count] of Object.entries(tally.sinceStart[figure] ?? {})) {
          this.inc({ [label]: value }, count);
        }
      },
    });
  }
  // `collectDefaultMetrics` reads /proc, which Deno allows only with every permission.
  const memory = new Gauge({ name: "process_resident_memory_bytes", help: "Resident memory", registers });
  new Gauge({ name: "process_start_time_seconds", help: "When the process started", registers })
    .set(Math.round(performance.timeOrigin / 1000));

  const routes = new Hono<Env>().get("/metrics", async (c) => {
    c.header("Cache-Control", "no-store");
    if (!await hasBearerToken(c)) return c.text("Unauthorized\n", 401, { "WWW-Authenticate": "Bearer" });
    memory.set(process.memoryUsage().rss);
    return c.body(await registry.metrics(), 200, { "Content-Type": registry.contentType });
  });
  return { routes, timeRequest: (labels, seconds) => requests.observe(labels, seconds) };
}
