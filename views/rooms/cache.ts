import { useUi } from "../ui.ts";

/** All of a room's streams are given the same objects, so what is drawn from one of those is kept with it. */

interface Kept {
  readonly value: string;
  readonly drawn: unknown;
}

const cache = new WeakMap<object, Map<string, Kept>>();

/**
 * What `draw` gave for this `source` and `name`, in the reader's language. `value` stands for all else that it depends on:
 * when that changes, it is drawn again.
 */
export function drawOnce<Drawn>(source: object, name: string, draw: () => Drawn, value = ""): Drawn {
  const key = `${useUi().language} ${name}`, versions = cache.get(source) ?? new Map<string, Kept>();
  if (versions.get(key)?.value !== value) cache.set(source, versions.set(key, { value, drawn: draw() }));
  return versions.get(key)!.drawn as Drawn;
}
