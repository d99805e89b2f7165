/**
 * Whether two pieces of plain data are equal at every depth. A field that is `undefined` counts as absent. Node's
 * `isDeepStrictEqual` tells those apart, and is too slow for the dozens of comparisons in each click.
 */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || a.constructor !== b.constructor) return false;
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    return areListsEqual(a as ArrayLike<unknown>, b as unknown as ArrayLike<unknown>);
  }
  for (const name in a) if (!isEqual(a[name], b[name])) return false;
  for (const name in b) if (a[name] === undefined && b[name] !== undefined) return false;
  return true;
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

function areListsEqual(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !isEqual(a[i], b[i])) return false;
  return true;
}
