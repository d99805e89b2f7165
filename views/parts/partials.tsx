import type { JSX } from "hono/jsx/jsx-runtime";
import { isEqual } from "../../core/base/equal.ts";

/**
 * Sending only what has changed. A page is described as a list of parts, before and after. The parts whose values
 * differ go out as `<hx-partial>`s, which htmx morphs into the elements that they name.
 */

export interface Part {
  /** A CSS selector for the element. */
  readonly target: string;
  /** Plain data with everything that the element's markup depends on. */
  readonly value: unknown;
  render(): JSX.Element | null;
  /** An `hx-swap`, if a morph of the whole element will not do. */
  readonly swap?: string;
}

/** The part that is the element with this id. */
export function part(id: string, value: unknown, render: Part["render"]): Part {
  return { target: `#${id}`, value, render };
}

export function changedParts(before: readonly Part[], after: readonly Part[]): Part[] {
  return after.filter(({ target, value }) =>
    !before.some((old) => old.target === target && isEqual(old.value, value))
  );
}

export function partials(parts: readonly Part[]): JSX.Element[] {
  return parts.map(({ target, swap, render }) => (
    <hx-partial hx-target={target} hx-swap={swap}>{render()}</hx-partial>
  ));
}
