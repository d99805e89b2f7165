import * as v from "valibot";

/** The parts of a key after its table's name. */
export type Key = readonly (string | number)[];

/** All values whose keys begin with one name. */
export interface Table<Value> {
  readonly name: string;
  /** Reads a value of any released format. */
  readonly schema: v.GenericSchema<unknown, Value>;
}

export interface Row<Value> {
  readonly key: Key;
  readonly value: Value;
}

/** A value as it was read, with the version that a commit checks. */
export interface Versioned<Value> {
  readonly value: Value;
  readonly version: string | null;
}

/** The keys under a prefix: from just after `after`, and before `before`. */
export interface Range {
  readonly prefix?: Key;
  readonly after?: Key;
  readonly before?: Key;
  readonly reverse?: boolean;
}

/** A stored value that does not fit its schema. The message never holds the key, which may be a secret. */
export class DamagedRecord extends Error {
  override readonly name = "DamagedRecord";
}

/** For `catch`: gives null for a `DamagedRecord`, and throws any other error again. */
export function passOverDamaged(error: unknown): null {
  if (error instanceof DamagedRecord) return null;
  throw error;
}

/**
 * Runs a parser, and turns its failure into a `DamagedRecord`. The message names the field, and never quotes the value.
 */
export function intact<T>(what: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!v.isValiError(error)) throw error;
    throw new DamagedRecord(`${what} is damaged at ${v.getDotPath(error.issues[0]) ?? "its root"}`);
  }
}

export function parseValue<Value>({ name, schema }: Table<Value>, stored: unknown): Value {
  return intact(`A ${name} record`, () => v.parse(schema, stored));
}

/** Leaves out what is absent or cannot be read, so that one bad value cannot spoil a list. */
export function readableRows<Value>(
  { schema }: Table<Value>,
  entries: readonly Deno.KvEntryMaybe<unknown>[],
): Row<Value>[] {
  return entries.flatMap(({ key, value }) => {
    const parsed = v.safeParse(schema, value);
    return parsed.success ? [{ key: key.slice(1) as Key, value: parsed.output }] : [];
  });
}

export function selectorOf(
  { name }: Table<unknown>,
  { prefix = [], after, before }: Range,
): Deno.KvListSelector {
  // No key part sorts before an empty array of bytes, so this is the very next key.
  const start = after && [name, ...after, new Uint8Array()], end = before && [name, ...before];
  if (start && end) return { start, end };
  return { prefix: [name, ...prefix], ...start && { start }, ...end && { end } };
}
