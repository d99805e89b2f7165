import { isEqual } from "../base/equal.ts";
import { applyScript, editScript, isNumbers } from "./edit_script.ts";
import { fromJson, toJson } from "./json.ts";
import { DamagedRecord } from "./table.ts";

/**
 * The difference between two states. It knows no puzzle: a state is any object made of primitives, arrays, typed
 * arrays and other objects. A field that is `undefined` counts as absent, as it does in an export.
 *
 * A difference is an object with an entry for each field that changed:
 *
 * - A primitive or `null` is the field's new value.
 * - A typed array is an edit script for the field: see edit_script.ts.
 * - An object is a difference within the field.
 * - `[text]` replaces the field with an array, written as JSON. That takes less room than KV's own form of it.
 * - `[difference]` replaces the field with that difference, applied to an empty object.
 * - `[]` removes the field.
 */

export type Fields = Readonly<Record<string, unknown>>;

const NO_NUMBERS = new Uint8Array();

/** The fields named in `unknown` are written in full, so the difference does not depend on what `before` has there. */
export function difference(before: Fields, after: Fields, unknown: readonly string[] = []): Fields {
  const changes: Record<string, unknown> = {};
  for (const name of changedFields(before, after)) {
    if (!unknown.includes(name)) changes[name] = changeOf(before[name], after[name]);
  }
  for (const name of unknown) changes[name] = changeOf(undefined, after[name]);
  return changes;
}

/** Changes neither argument. Throws a `DamagedRecord` for a difference that is malformed. */
export function applyDifference(before: Fields, changes: Fields): Fields {
  const after = { ...before };
  for (const name in changes) {
    const value = applyChange(before[name], changes[name]);
    if (value === undefined) delete after[name];
    else after[name] = value;
  }
  return after;
}

/** The names of the fields that differ, at any depth. */
export function changedFields(before: Fields, after: Fields): string[] {
  const names: string[] = [];
  if (before === after) return names;
  for (const name in after) if (!isEqual(before[name], after[name])) names.push(name);
  for (const name in before) if (!(name in after) && before[name] !== undefined) names.push(name);
  return names;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

function changeOf(before: unknown, after: unknown): unknown {
  if (after === undefined) return [];
  if (Array.isArray(after)) return [toJson(after)];
  if (isNumbers(after)) return editScript(isNumbers(before) ? before : NO_NUMBERS, after);
  if (isFields(after)) return isFields(before) ? difference(before, after) : [difference({}, after)];
  return after;
}

function applyChange(before: unknown, change: unknown): unknown {
  if (Array.isArray(change)) return replacementOf(change[0]);
  if (isNumbers(change)) return applyScript(isNumbers(before) ? before : NO_NUMBERS, change);
  if (isFields(change)) return applyDifference(isFields(before) ? before : {}, change);
  return change;
}

function replacementOf(written: unknown): unknown {
  if (written === undefined) return undefined;
  if (isFields(written)) return applyDifference({}, written);
  try {
    return fromJson(String(written));
  } catch {
    throw new DamagedRecord("A step of a log holds an array that cannot be read");
  }
}
