import type { Store } from "./store.ts";
import type { Key, Table } from "./table.ts";

/** A watched key with its new value, unparsed. The value of a key that is not there is null. */
export interface Change {
  readonly table: Table<unknown>;
  readonly key: Key;
  readonly value: unknown;
}

/**
 * Reports up to ten keys at once, and then those that change, until the function that it returns is called. A watch
 * that fails calls `onError` and ends. Another process's write to the same file does not wake a watch, so the caller
 * must poll as well.
 */
export function watchKeys(
  { database: { kv } }: Store,
  keys: readonly (readonly [Table<unknown>, Key])[],
  onChange: (changes: Change[]) => void,
  onError: (error: unknown) => void,
): () => void {
  const stop = new AbortController();
  let versions: (string | null)[] = [];

  function write(entries: readonly Deno.KvEntryMaybe<unknown>[]): void {
    const changes = keys.flatMap(([table, key], i) =>
      entries[i].versionstamp === versions[i] ? [] : [{ table, key, value: entries[i].value }]
    );
    versions = entries.map(({ versionstamp }) => versionstamp);
    onChange(changes);
  }

  Promise.try(() =>
    kv.watch?.(keys.map(([{ name }, key]) => [name, ...key]))
      .pipeTo(new WritableStream({ write }), { signal: stop.signal })
  ).catch((error) => stop.signal.aborted || onError(error));
  return () => stop.abort();
}
