/** Finds what a style sheet uses that the oldest supported browsers lack. */
import type { Identifier } from "@mdn/browser-compat-data/types";
import { generate, parse, walk } from "css-tree";
import { css, type Finding, lacking } from "./data.ts";

interface Declaration {
  property?: string;
}

/** MDN lists some units in groups. */
const UNIT_GROUPS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^[dsl]v/,
};

function unitFeature(unit: string) {
  const group = Object.entries(UNIT_GROUPS).find(([, pattern]) => pattern.test(unit));
  return css.types.length[group?.[0] ?? unit];
}

function functionFeature(name: string) {
  const { types } = css;
  return [types, types.color, types.gradient, types.image, types["easing-function"], types["basic-shape"]]
    .map((group) => group[name]).find(Boolean);
}

/**
 * Rules inside `@supports` pass, and so does a value that follows another for the same property: their author has
 * thought of the browsers that skip them.
 */
export function newInStyles(source: string) {
  const findings: Finding[] = [];
  const tree = parse(source, { positions: true, parseCustomProperty: true });
  // deno-lint-ignore no-explicit-any
  walk(tree, function (this: any, node: any) {
    const check = (name: string, feature?: Identifier, prefixes?: (string | undefined)[]) => {
      const browsers = lacking(feature, prefixes);
      if (browsers.length > 0) findings.push({ feature: name, line: node.loc.start.line, browsers });
    };
    const { type, name, property, unit } = node;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") check(`@${name}`, css["at-rules"][name]);
    if (type === "Feature") check(`(${name})`, css["at-rules"].media[name.replace(/^(min|max)-/, "")]);
    if (type === "FeatureRange") check("a range in a media query", css["at-rules"].media.range_syntax);
    if (type === "NestingSelector" || type === "Rule" && this.rule) check("nesting", css.selectors.nesting);
    if (type === "PseudoClassSelector") check(`:${name}`, css.selectors[name]);
    if (type === "PseudoElementSelector" && !name.startsWith("-")) check(`::${name}`, css.selectors[name]);
    if (type === "Nth" && node.selector) check(":nth-child(of)", css.selectors["nth-child"].of_syntax);
    if (type === "Function") check(`${name}()`, functionFeature(name));
    if (type === "Dimension") check(unit, unitFeature(unit));
    if (type === "Declaration") {
      const block: Declaration[] = this.block?.children.toArray() ?? [];
      if (block.find((other) => other.property === property) !== node) return walk.skip;
      const hasPrefixedTwin = block.some((other) => other.property === `-webkit-${property}`);
      check(property, css.properties[property], hasPrefixedTwin ? [undefined, "-webkit-"] : undefined);
    }
    if (type === "Identifier" && this.declaration && !this.function) {
      const { property } = this.declaration, feature = css.properties[property];
      if (["start", "end"].includes(name)) {
        // Grids have always had these two. Flex boxes got them late, for every property at once.
        const isFlex = generate(this.block).includes("display:flex");
        if (isFlex) check(`${property}: ${name}`, css.properties["align-self"][name]);
      } else if (lacking(feature).length === 0) check(`${property}: ${name}`, feature?.[name]);
    }
  });
  return findings;
}
