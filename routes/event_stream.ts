import type { Context } from "./context.ts";

/**
 * Server-sent events that are made only when the reader is ready for them. Hono's `streamSSE` pushes instead, and
 * cannot be ended while a write waits for a slow reader.
 */

/** Keeps proxies from closing a quiet stream, and lets static/js/room.js notice a dead one. */
const HEARTBEAT_MS = 15_000;

const HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  "Cache-Control": "no-store, no-transform",
  // Tells nginx not to buffer the messages.
  "X-Accel-Buffering": "no",
};

export interface EventSource {
  /**
   * Calls `wake` whenever there may be something new, until the function that it returns is called. It may call
   * `end` to close the stream.
   */
  subscribe(wake: () => void, end: () => void): () => void;
  /** What is new since the last call, if anything. After `last` the stream ends. */
  next(): Promise<{ readonly text: string; readonly last?: boolean }>;
}

/** An unnamed message, which htmx swaps in. */
export function htmlMessage(html: string): string {
  return `data: ${html.replace(/\r\n?|\n/g, "\ndata: ")}\n\n`;
}

/** A named message, which htmx triggers as an event. A browser's `EventSource` drops any that has no data line. */
export function eventMessage(name: string, line = name): string {
  return `event: ${name}\ndata: ${line}\n\n`;
}

/** Answers with these messages alone. */
export function shortStream(c: Context, text: string): Response {
  return c.body(text, 200, HEADERS);
}

/**
 * Answers with a stream, which ends when its source ends, its reader leaves or the process stops. It buffers nothing.
 */
export function eventStream(c: Context, source: EventSource): Response {
  const stopping = c.get("stopping"), encoder = new TextEncoder();
  // Send no stream for HEAD or during a stop. Nobody would read it, so it would never be cancelled.
  if (stopping.aborted || c.req.method === "HEAD") return shortStream(c, "");
  let woken = Promise.withResolvers<void>(), heartbeatDue = false, ended = false;
  let controller: ReadableStreamDefaultController<Uint8Array>;

  let stopHeartbeat = scheduleHeartbeat();
  const unsubscribe = source.subscribe(() => woken.resolve(), close);
  stopping.addEventListener("abort", close);

  function scheduleHeartbeat(): () => void {
    return c.get("site").timers.after(HEARTBEAT_MS, () => {
      heartbeatDue = true;
      woken.resolve();
      stopHeartbeat = scheduleHeartbeat();
    });
  }

  function release(): void {
    if (ended) return;
    ended = true;
    stopHeartbeat();
    unsubscribe();
    stopping.removeEventListener("abort", close);
    woken.resolve();
  }

  function close(): void {
    release();
    controller.close();
  }

  async function pull(): Promise<void> {
    while (!ended) {
      woken = Promise.withResolvers();
      const { text, last } = await source.next().catch((error) => {
        release();
        throw error;
      });
      if (ended) return;
      if (text || heartbeatDue) {
        controller.enqueue(encoder.encode(text || eventMessage("heartbeat")));
        heartbeatDue = false;
        return last ? close() : undefined;
      }
      await woken.promise;
    }
  }

  const start = (started: typeof controller): void => void (controller = started);
  return c.body(new ReadableStream({ start, pull, cancel: release }, { highWaterMark: 0 }), 200, HEADERS);
}
