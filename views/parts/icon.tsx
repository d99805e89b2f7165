import type { JSX } from "hono/jsx/jsx-runtime";
import { FILES } from "../files.ts";

/** One of the drawings in static/images/icons.svg, by its id. */
export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`${FILES.icons.url}#${name}`} />
    </svg>
  );
}
