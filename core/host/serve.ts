import type { Environment } from "./environment.ts";

/** Deno Deploy kills an instance 5 s after it has asked it to stop. */
const LONGEST_STOP_MS = 4500;
const SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];

/** Starts to serve. `stopped` resolves once a signal has come and the requests then in flight are answered. */
export function serve(
  address: Environment["address"],
  handle: Deno.ServeHandler,
): { stopped: Promise<void> } {
  let inFlight = 0, stopping = false;
  const signalled = Promise.withResolvers<void>(), drained = Promise.withResolvers<void>();
  // The listeners stay: Ctrl-C under `deno task` comes twice, and the second must not cut the first short.
  for (const signal of SIGNALS) Deno.addSignalListener(signal, signalled.resolve);

  const server = Deno.serve(address, async (request, info) => {
    if (stopping) return new Response(null, { status: 503, headers: { "Retry-After": "2" } });
    inFlight++;
    try {
      return await handle(request, info);
    } finally {
      if (--inFlight === 0 && stopping) drained.resolve();
    }
  });

  async function stop(): Promise<void> {
    stopping = true;
    console.log("Stopping");
    // `shutdown` alone would break off a request whose body is still on its way.
    if (inFlight > 0) await drained.promise;
    await server.shutdown();
  }

  const deadline = (): Promise<void> => new Promise((giveUp) => setTimeout(giveUp, LONGEST_STOP_MS));
  return { stopped: signalled.promise.then(() => Promise.race([stop(), deadline()])) };
}
