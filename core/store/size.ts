/** Enough for a number, or for what comes before any other value, in V8's format. */
const TAG_BYTES = 12;

/** Under half of KV's limits of 1,000 writes and 800 KB, because a snapshot's journal doubles a commit. */
export const BULK_COMMIT = { writes: 200, bytes: 300_000 };

/** An upper bound on the bytes that the store takes for a value. It is much cheaper than serializing it. */
export function mostBytesOf(value: unknown): number {
  if (typeof value === "string") return TAG_BYTES + 2 * value.length;
  if (ArrayBuffer.isView(value)) return 2 * TAG_BYTES + value.buffer.byteLength;
  if (typeof value !== "object" || value === null) return TAG_BYTES;
  return Object.entries(value).reduce(
    (sum, [key, part]) => sum + mostBytesOf(key) + mostBytesOf(part),
    2 * TAG_BYTES,
  );
}
