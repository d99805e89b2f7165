import type { Write } from "./groups.ts";
import type { Key, Row, Table } from "./table.ts";

type Listener = (row: Row<never>) => void;

/** Tells listeners in this process of its commits, at once and with no read. Other processes need `watchKeys`. */
export class Commits {
  /** By table, and then by the first part of the key. */
  readonly #listeners = new Map<unknown, Map<unknown, Set<Listener>>>();

  /**
   * Reports each write to a key of `table` that begins with `first`, until the function that it returns is called.
   * A deleted key's value is undefined.
   */
  subscribe<Value>(
    table: Table<Value>,
    first: string,
    listener: (row: Row<Value | undefined>) => void,
  ): () => void {
    const byKey = this.#listeners.get(table.name) ?? new Map<unknown, Set<Listener>>();
    const listeners = byKey.get(first) ?? new Set<Listener>();
    this.#listeners.set(table.name, byKey.set(first, listeners.add(listener)));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) byKey.delete(first);
    };
  }

  publish(writes: Iterable<Write>): void {
    for (const { key, value } of writes) {
      const listeners = this.#listeners.get(key[0])?.get(key[1]);
      for (const listener of listeners ?? []) listener({ key: key.slice(1) as Key, value: value as never });
    }
  }
}
