/** Reads every string out of a catalogue, also those that take values. */

const WORD = "Ω";

/** The kinds of value that messages take. The first that gives a clean text is used. */
function samples(n: number): unknown[] {
  const withEveryField = (value: unknown) => new Proxy({}, { get: () => value });
  return [n, WORD, [WORD], [[WORD, n]], withEveryField(n), withEveryField(WORD), withEveryField([WORD])];
}

function call(message: (...values: unknown[]) => unknown, n: number, path: string) {
  for (const sample of samples(n)) {
    for (const rest of [sample, n]) {
      try {
        const result = message(sample, rest, rest, rest);
        if (!/undefined|NaN|\[object/.test(JSON.stringify(result))) return result;
      } catch {
        // The message takes another kind of value.
      }
    }
  }
  throw new Error(`${path} gives no clean text for ${n}`);
}

/** Each text by its path, such as `link.result.won`. Every number in a message is `n`. */
export function textsOf(part: unknown, n: number, path = ""): [path: string, text: string][] {
  if (typeof part === "string") return [[path, part]];
  // A generated name takes indexes, not amounts.
  if (path.endsWith(".alias")) return [];
  if (typeof part === "function") return textsOf(call(part as () => unknown, n, path), n, path);
  return Object.entries(part ?? {}).flatMap(([key, value]) =>
    textsOf(value, n, path ? `${path}.${key}` : key)
  );
}
