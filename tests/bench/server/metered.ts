import { serialize } from "node:v8";
import type { Kv } from "../../../core/play/site.ts";

const READ_UNIT_BYTES = 4096, WRITE_UNIT_BYTES = 1024;

export const bytesOf = ({ key, value }: { key: Deno.KvKey; value: unknown }) =>
  key.reduce((bytes: number, part) => bytes + (typeof part === "string" ? part.length + 2 : 9), 0) +
  (value === null ? 0 : serialize(value).length);

export const totalBytes = (entries: Parameters<typeof bytesOf>[0][]) =>
  entries.reduce((sum, entry) => sum + bytesOf(entry), 0);

/**
 * Counts Deno Deploy's units. It rounds up each read, each answer of a watch, and each key that is set or deleted,
 * which can only overstate the bill.
 */
export function metered(kv: Deno.Kv, used: { reads: number; writes: number }): Kv {
  const read = <T extends Deno.KvEntryMaybe<unknown>[]>(entries: T) => {
    used.reads += Math.max(1, Math.ceil(totalBytes(entries) / READ_UNIT_BYTES));
    return entries;
  };
  const write = (key: Deno.KvKey, value: unknown) =>
    used.writes += Math.ceil(bytesOf({ key, value }) / WRITE_UNIT_BYTES);
  return {
    get: async (key: Deno.KvKey) => read([await kv.get(key)])[0],
    getMany: async (keys: Deno.KvKey[]) => read(await kv.getMany(keys)),
    async *list(selector: Deno.KvListSelector, options: Deno.KvListOptions) {
      yield* read(await Array.fromAsync(kv.list(selector, options)));
    },
    watch: (keys: Deno.KvKey[]) =>
      kv.watch(keys).pipeThrough(
        new TransformStream({ transform: (entries, out) => out.enqueue(read(entries)) }),
      ),
    atomic() {
      const operation = kv.atomic(),
        set = operation.set.bind(operation),
        remove = operation.delete.bind(operation);
      operation.set = (key, value, options) => (write(key, value), set(key, value, options));
      operation.delete = (key) => (write(key, null), remove(key));
      return operation;
    },
  } as unknown as Kv;
}
