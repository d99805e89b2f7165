const SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];

/** Aborts the moment the process is asked to stop. Whatever would hold a connection open should end on it. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  // The listeners stay: Ctrl-C under `deno task` comes twice, and the second must not cut the first short.
  for (const signal of SIGNALS) Deno.addSignalListener(signal, () => controller.abort());
  return controller.signal;
}
