import type { Environment } from "./environment.ts";

const PAUSE_MS = 500;

/**
 * Runs `Deno.serve`, and starts it again on the same port whenever it fails, until `stopping`. It fails when it cannot
 * accept a connection, as when no file descriptor is free. Open connections are served meanwhile.
 */
export function keepListening(
  address: Environment["address"],
  handle: Deno.ServeHandler,
  stopping: AbortSignal,
): Pick<Deno.HttpServer, "shutdown"> {
  let server: Deno.HttpServer<Deno.NetAddr> | undefined;

  function listen(port: number | undefined): void {
    const started = server = Deno.serve({ ...address, port }, handle);
    started.finished.catch((error) => listenLater(started.addr.port, error));
  }

  function listenLater(port: number, error: unknown): void {
    server = undefined;
    console.error(`Cannot take connections, and will try again: ${error}`);
    setTimeout(() => {
      try {
        if (!stopping.aborted) listen(port);
      } catch (error) {
        listenLater(port, error);
      }
    }, PAUSE_MS);
  }

  listen(address.port);
  return { shutdown: async () => await server?.shutdown() };
}
