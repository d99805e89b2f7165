/** Finds what a script uses that the oldest supported browsers lack. */
import type { Identifier } from "@mdn/browser-compat-data/types";
import { type AnyNode, parse } from "acorn";
import { ancestor } from "acorn-walk";
import { api, type Finding, javascript, lacking } from "./data.ts";

/** The newest edition whose syntax all three read, apart from lookbehind. Top-level await came after it. */
const ECMA_VERSION = 2021;

const GLOBALS: Record<string, Identifier> = { ...api, ...javascript.builtins };
const INSTANCES: Record<string, Identifier> = {
  navigator: api.Navigator,
  document: api.Document,
  crypto: api.Crypto,
};

/** For each member's name, its entries in all the classes that have it. */
const MEMBERS = Map.groupBy(
  Object.values(GLOBALS).flatMap((members) => Object.entries(members) as [string, Identifier][]),
  ([name]) => name,
);

/** The class of `x` in `x.name()` is unknown, so the call passes if the browsers have that method in any class. */
function methodFeature(name: string) {
  const features = MEMBERS.get(name)?.map(([, feature]) => feature) ?? [];
  return features.find((feature) => lacking(feature).length === 0) ?? features[0];
}

/** A use that is followed by `?.` passes, since it does nothing where the feature is missing. */
export function newInScript(source: string) {
  const findings: Finding[] = [];
  const tree = parse(source, { ecmaVersion: ECMA_VERSION, sourceType: "module", locations: true });
  const declared = new Set<string>();
  function check(node: AnyNode, name: string, feature?: Identifier) {
    const browsers = lacking(feature);
    if (browsers.length > 0) findings.push({ feature: name, line: node.loc!.start.line, browsers });
  }
  ancestor(tree, {
    Pattern: (node) => void (node.type === "Identifier" && declared.add(node.name)),
    ImportSpecifier: ({ local }) => void declared.add(local.name),
  });
  ancestor(tree, {
    Literal(node) {
      if (!node.regex || !/\(\?<[=!]/.test(node.regex.pattern)) return;
      check(node, "lookbehind", javascript.regular_expressions.lookbehind_assertion);
    },
    Identifier(node) {
      if (!declared.has(node.name)) check(node, node.name, GLOBALS[node.name] ?? api.Window[node.name]);
    },
    MemberExpression(node, _, ancestors) {
      const { object, property, computed } = node, parent = ancestors.at(-2) as AnyNode;
      if (computed || property.type !== "Identifier" || "optional" in parent && parent.optional) return;
      const { name } = property, ownerName = object.type === "Identifier" ? object.name : "";
      const owner = INSTANCES[ownerName] ?? (/^[A-Z]/.test(ownerName) ? GLOBALS[ownerName] : undefined);
      if (owner) check(node, `${ownerName}.${name}`, owner[`${name}_static`] ?? owner[name]);
      else if (parent.type === "CallExpression" && parent.callee === node) {
        check(node, `.${name}()`, methodFeature(name));
      }
    },
  });
  return findings;
}
