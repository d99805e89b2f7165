import type { Timers } from "../../core/base/timers.ts";
import { type Kv, openSite } from "../../core/play/site.ts";
import type { RetryPolicy } from "../../core/store/database.ts";
import { type AppOptions, createApp } from "../../routes/app.ts";
import { PATIENT } from "./faults.ts";
import { Visitor } from "./visitor.ts";

export const NOON = Date.UTC(2027, 0, 15, 12);

interface Options extends AppOptions {
  retryPolicy?: RetryPolicy;
  timers?: Timers;
  /** Puts a layer between the app and the real store. */
  wrap?: (kv: Deno.Kv) => Kv;
}

/** The app on real Deno KV in memory, with a clock that the test turns. Open it with `using`. */
export async function openTestSite(options: Options = {}) {
  const kv = await Deno.openKv(":memory:");
  const clock = { now: NOON };
  const logged: string[] = [];

  /** An instance of the app. Another on the same store stands for a restart, or a second server. */
  function instance(now = () => clock.now) {
    const site = openSite(options.wrap?.(kv) ?? kv, now, options.retryPolicy ?? PATIENT, options.timers);
    const app = createApp(site, { rateLimits: null, log: (line) => logged.push(line), ...options });
    return { site, app, visitor: () => new Visitor((path, init) => app.request(path, init)) };
  }

  return { kv, clock, logged, instance, ...instance(), [Symbol.dispose]: () => kv.close() };
}

export type TestSite = Awaited<ReturnType<typeof openTestSite>>;
