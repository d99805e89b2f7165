/** A program on core/host alone, started as main.ts is, that does what only a real process can show. */
import { giveUpWriting } from "../../core/host/process.ts";
import { serve } from "../../core/host/serve.ts";
import { stopSignal } from "../../core/host/stop.ts";

async function startWorker() {
  const worker = new Worker(new URL("./small_worker.ts", import.meta.url), { type: "module" });
  const { data } = await new Promise<MessageEvent>((heard) => worker.onmessage = heard);
  worker.terminate();
  return new Response(data);
}

function streamUntil(signal: AbortSignal) {
  const events = new ReadableStream<string>({
    start(stream) {
      stream.enqueue("data: open\n\n");
      signal.addEventListener("abort", () => {
        stream.enqueue("data: closed\n\n");
        stream.close();
      });
    },
  });
  const headers = { "Content-Type": "text/event-stream" };
  return new Response(events.pipeThrough(new TextEncoderStream()), { headers });
}

giveUpWriting();
const stopping = stopSignal();
const handle = ({ url }: Request) => url.endsWith("/worker") ? startWorker() : streamUntil(stopping);
await serve({ hostname: "127.0.0.1", port: 0 }, handle, stopping).stopped;
Deno.exit();
