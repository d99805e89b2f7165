import { DamagedRecord } from "./table.ts";

/**
 * Describes a typed array by how it differs from an earlier one.
 *
 * A script is a typed array of the same type as the one that it describes. It holds instructions, each followed by
 * its values, if any. An instruction is one number that packs an operation and a length. A cursor moves through the
 * earlier array, and every instruction advances it by its length. So `KEEP 5, PUT 1, 0, KEEP 4` turns the sixth of ten
 * numbers into 0.
 */

export type Numbers = Uint8Array | Uint16Array | Uint32Array;

// Stored logs depend on these six numbers: never change them.
/** Copies numbers from the earlier array. */
const KEEP = 0;
/** Leaves numbers of the earlier array out. */
const SKIP = 1;
/** Writes the values that follow. */
const PUT = 2;
/** Writes one value again and again. */
const FILL = 3;
/** Writes a value, that value plus one, and so on. */
const COUNT = 4;
const OPERATIONS = 5;

const instruction = (operation: number, length: number): number => length * OPERATIONS + operation;
const operationOf = (instruction: number): number => instruction % OPERATIONS;
const lengthOf = (instruction: number): number => Math.floor(instruction / OPERATIONS);

/** A shorter run takes no less room than it would as part of a `PUT`. */
const MIN_RUN = 4;
/** The most numbers that the search expects to be removed at one place. A longer gap only makes the script longer. */
const MAX_SKIP = 4;

export function isNumbers(value: unknown): value is Numbers {
  return value instanceof Uint8Array || value instanceof Uint16Array || value instanceof Uint32Array;
}

/** Goes through `after` from its start, and at each position takes a run if there is one. */
export function editScript(before: Numbers, after: Numbers): Numbers {
  const script: number[] = [];
  let skipped = 0;
  /** The index of the last instruction, if that is a `PUT` with room for more. */
  let openPut: number | null = null;

  for (let at = 0; at < after.length;) {
    const run = runAt(before, at + skipped, after, at);
    if (run.length < MIN_RUN) {
      openPut ??= script.push(PUT) - 1;
      const length = script.push(after[at++]) - 1 - openPut;
      script[openPut] = instruction(PUT, length);
      if (length === maxLength(after)) openPut = null;
      continue;
    }
    if (run.skip > 0) script.push(instruction(SKIP, run.skip));
    script.push(instruction(run.operation, run.length));
    if (run.operation !== KEEP) script.push(after[at]);
    skipped += run.skip;
    at += run.length;
    openPut = null;
  }
  return new (typeOf(after))(script);
}

/** Throws a `DamagedRecord` if the script is malformed, or was made for a longer array. */
export function applyScript(before: Numbers, script: Numbers): Numbers {
  const after = new (typeOf(script))(describedLength(script));
  for (let at = 0, cursor = 0, written = 0; at < script.length; at += sizeOf(script[at])) {
    const operation = operationOf(script[at]), length = lengthOf(script[at]);
    if (operation === KEEP) {
      if (cursor + length > before.length) throw badScript();
      for (let i = 0; i < length; i++) after[written++] = before[cursor + i];
    } else if (operation === PUT) {
      for (let i = 0; i < length; i++) after[written++] = script[at + 1 + i];
    } else if (operation !== SKIP) {
      const increment = operation === COUNT ? 1 : 0;
      for (let i = 0; i < length; i++) after[written++] = script[at + 1] + i * increment;
    }
    cursor += length;
  }
  return after;
}

interface Run {
  readonly operation: number;
  readonly length: number;
  /** How many numbers of the earlier array to leave out first. */
  readonly skip: number;
}

/** The longer of the nearest run that can be kept, and the run of equal or consecutive numbers. */
function runAt(before: Numbers, cursor: number, after: Numbers, at: number): Run {
  const limit = Math.min(maxLength(after), after.length - at);
  let kept: Run = { operation: KEEP, length: 0, skip: 0 };
  for (let skip = 0; skip <= MAX_SKIP && kept.length < MIN_RUN; skip++) {
    let length = 0;
    while (length < limit && after[at + length] === before[cursor + skip + length]) length++;
    kept = { operation: KEEP, length, skip };
  }
  const increment = after[at + 1] === after[at] ? 0 : 1;
  let length = 1;
  while (length < limit && after[at + length] === after[at] + length * increment) length++;
  return length > kept.length ? { operation: increment ? COUNT : FILL, length, skip: 0 } : kept;
}

/** The length of the array that a script describes. Throws if the script is malformed. */
function describedLength(script: Numbers): number {
  let total = 0;
  for (let at = 0; at < script.length; at += sizeOf(script[at])) {
    const length = lengthOf(script[at]);
    if (length > maxLength(script) || at + sizeOf(script[at]) > script.length) throw badScript();
    if (operationOf(script[at]) !== SKIP) total += length;
  }
  return total;
}

/** How many numbers of a script an instruction takes, with its values. */
function sizeOf(instruction: number): number {
  const operation = operationOf(instruction);
  if (operation === PUT) return 1 + lengthOf(instruction);
  return operation === KEEP || operation === SKIP ? 1 : 2;
}

/** In a `Uint8Array` an instruction must fit in a byte. Elsewhere the limit keeps a damaged script from filling memory. */
function maxLength(numbers: Numbers): number {
  return numbers.BYTES_PER_ELEMENT === 1 ? 50 : 500;
}

function typeOf(numbers: Numbers): new (lengthOrValues: number | number[]) => Numbers {
  return numbers.constructor as ReturnType<typeof typeOf>;
}

function badScript(): DamagedRecord {
  return new DamagedRecord("A step of a log does not fit the step before");
}
