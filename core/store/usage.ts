import { AsyncLocalStorage } from "node:async_hooks";

/** Tells a caller how many bytes its work adds to the store, however deep in core the commits are made. */

type Meter = (bytes: number) => void;

const meters = new AsyncLocalStorage<Meter>();

/** Runs `work`, and calls `meter` after each commit that it makes. */
export function withMeter<T>(meter: Meter, work: () => T): T {
  return meters.run(meter, work);
}

export function currentMeter(): Meter | undefined {
  return meters.getStore();
}

/**
 * The size of a key or a value as KV stores it, to within a fifth. Serialising the value would give the exact
 * size, but takes several times as long, and every move writes a step of the log.
 */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return 2 + value.length;
  if (typeof value === "number") return Math.abs(value) < 64 ? 2 : (value | 0) === value ? 4 : 9;
  if (typeof value !== "object" || value === null) return 1;
  if (ArrayBuffer.isView(value)) return 8 + value.byteLength;
  let size = 3;
  if (Array.isArray(value)) {
    for (const item of value) size += sizeOf(item);
  } else {
    for (const name in value) size += sizeOf(name) + sizeOf(value[name as keyof typeof value]);
  }
  return size;
}
