/** JSON that keeps typed arrays, as `{"Uint8Array":[1,2]}`. No stored object has a field of such a name. */

const TYPED_ARRAYS = { Uint8Array, Uint16Array, Uint32Array };
const NAMES = Object.keys(TYPED_ARRAYS) as (keyof typeof TYPED_ARRAYS)[];

export function toJson(value: unknown): string {
  return JSON.stringify(value, mayHoldTypedArray(value) ? spellTypedArray : undefined);
}

/** `JSON.stringify` is several times faster without a replacer, and each move logs its path, which needs none. */
function mayHoldTypedArray(value: unknown): boolean {
  return Array.isArray(value) ? value.some(mayHoldTypedArray) : typeof value === "object" && value !== null;
}

function spellTypedArray(_key: string, part: unknown): unknown {
  return ArrayBuffer.isView(part) ? { [part.constructor.name]: Array.from(part as Uint8Array) } : part;
}

/** Throws a `SyntaxError` for anything that `toJson` could not have written. */
export function fromJson(text: string): unknown {
  return revived(JSON.parse(text));
}

/** A reviver in `JSON.parse` would be called for each number of each board. */
function revived(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(revived);
  const fields = value as Record<string, unknown>;
  const name = NAMES.find((name) => name in fields);
  if (!name) return Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, revived(part)]));

  const numbers = fields[name];
  if (Array.isArray(numbers)) {
    const typed = new TYPED_ARRAYS[name](numbers);
    if (typed.every((number, i) => number === numbers[i])) return typed;
  }
  throw new SyntaxError(`A ${name} holds what it cannot hold`);
}
