/** Reads every string out of a catalogue, also those that take values. */

const WORD = "Ω";

/** The kinds of value that messages take. The first that gives a clean text is used. */
function samples(n: number): unknown[] {
  const withEveryField = (value: unknown) => new Proxy({}, { get: () => value });
  return [n, WORD, [WORD], [[WORD, n]], withEveryField(n), withEveryField(WORD), withEveryField([WORD])];
}

/** What a value of the wrong kind leaves in a text. */
export const DEBRIS = /undefined|NaN|\[object Object\]/g;

/** A message that looks its value up in a table gives no clean text. It is read with its debris. */
function call(message: (...values: unknown[]) => unknown, n: number, path: string) {
  const results = samples(n).flatMap((sample) =>
    [sample, n].flatMap((rest) => {
      try {
        return [message(sample, rest, rest, rest) ?? "undefined"];
      } catch {
        return [];
      }
    })
  );
  if (results.length === 0) throw new Error(`${path} takes a kind of value that has no sample`);
  return results.find((result) => !JSON.stringify(result).match(DEBRIS)) ?? results[0];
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
