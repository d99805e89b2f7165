import { once } from "node:events";
import type { Environment } from "./environment.ts";
import { keepListening } from "./listen.ts";

/** Deno Deploy kills an instance 5 s after it has asked it to stop. */
const LONGEST_STOP_MS = 4500;
/** A name no longer than DNS allows, or an IP address, and perhaps a port. */
const HOST = /^(?:[\w.-]{1,254}|\[[\da-f:.]{2,45}\])(?::\d{0,5})?$/i;

/** Starts to serve. `stopped` resolves once `stopping` has fired and the requests in flight are answered. */
export function serve(
  address: Environment["address"],
  handle: Deno.ServeHandler,
  stopping: AbortSignal,
): { stopped: Promise<void> } {
  let inFlight = 0;
  const drained = Promise.withResolvers<void>();

  const server = keepListening(address, async (request, info) => {
    if (stopping.aborted) return new Response(null, { status: 503, headers: { "Retry-After": "2" } });
    if (!namesAHost(request)) return new Response("Bad Host header\n", { status: 400 });
    inFlight++;
    try {
      return await handle(request, info);
    } finally {
      if (--inFlight === 0 && stopping.aborted) drained.resolve();
    }
  }, stopping);

  async function finishRequests(): Promise<void> {
    // `shutdown` alone would break off a request whose body is still on its way.
    if (inFlight > 0) await drained.promise;
    await server.shutdown();
  }

  async function stop(): Promise<void> {
    if (!stopping.aborted) await once(stopping, "abort");
    console.log("Stopping");
    await Promise.race([finishRequests(), new Promise((giveUp) => setTimeout(giveUp, LONGEST_STOP_MS))]);
  }

  return { stopped: stop() };
}

/** Nearly all requests name the same host, so the latest good one is not parsed again. */
let goodHost: string | undefined;

/**
 * Whether the `Host` header is valid. Deno puts it into the URL unchecked, where it could break the URL or add to its
 * path.
 */
function namesAHost({ url, headers }: Request): boolean {
  const inUrl = url.split("/", 3)[2] ?? "", host = headers.get("host") || inUrl;
  if (host === goodHost && inUrl === goodHost) return true;
  const isGood = HOST.test(inUrl) && HOST.test(host) && URL.canParse(url);
  if (isGood) goodHost = inUrl;
  return isGood;
}
