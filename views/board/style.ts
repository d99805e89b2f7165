import type { Point } from "../../core/base/grid.ts";

/** Custom properties as a string, because JSX would add `px` to a number. */
export function cssVariables(variables: Readonly<Record<string, string | number>>): string {
  let style = "";
  for (const name in variables) style += `${style && ";"}--${name}:${variables[name]}`;
  return style;
}

/** The form of `data-path` and of an SVG polyline. */
export function pathText(points: readonly Point[]): string {
  return points.map(([a, b]) => `${a},${b}`).join(" ");
}
