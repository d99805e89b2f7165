import type { Store } from "./store.ts";
import type { Key, Table } from "./table.ts";

/**
 * Calls `onChange` at once and after writes to any of up to ten keys, until the function that it returns is
 * called. It is only a hint to read them again: a watch does not see another process's writes to the same file,
 * and one that fails just ends. So the caller must poll as well.
 */
export function watchKeys(
  { database: { kv } }: Store,
  keys: readonly (readonly [Table<unknown>, Key])[],
  onChange: () => void,
): () => void {
  const stop = new AbortController();
  Promise.try(() =>
    kv.watch?.(keys.map(([{ name }, key]) => [name, ...key]))
      .pipeTo(new WritableStream({ write: onChange }), { signal: stop.signal })
  ).catch(() => {});
  return () => stop.abort();
}
