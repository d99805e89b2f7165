/**
 * Our style sheets and scripts use only what Firefox 91, iOS 15 and Chrome 88 have. If this fails, use an older
 * feature. One that a page can do without may go inside `@supports`, or be followed by `?.`.
 */
import assert from "node:assert/strict";
import type { Finding } from "../support/compat/data.ts";
import { newInScript } from "../support/compat/scripts.ts";
import { newInStyles } from "../support/compat/styles.ts";

/** Newer features that a page may use all the same, each with what happens without it. */
const HARMLESS: Record<string, string> = {
  "@property": "The board's size is worked out more often",
  "accent-color": "A slider has the browser's own colour",
  "text-wrap": "Lines are less even",
  "contain": "Layout takes a little longer",
  "cursor": "A phone has no cursor",
  "resize": "A text area keeps its size",
  "font-family": "The next font in the list is used",
  "overflow-wrap: anywhere": "base.css has a rule in its place",
  "scroll-initial-target": "`autofocus` scrolls to the same element",
  "color-scheme": "Scroll bars stay light",
  "forced-color-adjust": "Only browsers that force colours need it",
  "(forced-colors)": "Only browsers that force colours need it",
  "-webkit-tap-highlight-color": "Only browsers that highlight taps need it",
  ":focus-visible": "The browser draws its own ring. Keep it out of selector lists, which it would void",
};

function faultsIn(folder: string, findNew: (source: string) => Finding[]) {
  const url = new URL(`../../static/${folder}/`, import.meta.url);
  return Array.from(Deno.readDirSync(url)).flatMap(({ name }) => {
    try {
      return findNew(Deno.readTextFileSync(new URL(name, url)))
        .filter(({ feature }) => !(feature in HARMLESS || feature.split(": ")[0] in HARMLESS))
        .map(({ feature, line, browsers }) => `${name}:${line} ${feature} is not in ${browsers.join(", ")}`);
    } catch (error) {
      return `${name}: ${error}`;
    }
  });
}

Deno.test("the style sheets use nothing that the oldest browsers lack", () => {
  assert.equal(faultsIn("css", newInStyles).join("\n"), "");
});

Deno.test("the scripts use nothing that the oldest browsers lack", () => {
  assert.equal(faultsIn("js", newInScript).join("\n"), "");
});

const featuresOf = (findings: Finding[]) => findings.map(({ feature }) => feature);

Deno.test("the check of styles finds each kind of newer feature, except inside @supports", () => {
  const rule =
    "a:has(b) { --cell: 1cqw; height: 1dvh; scale: 2; overflow: clip; color: color-mix(in srgb, red, blue) }";
  const expected = [":has", "cqw", "dvh", "scale", "overflow: clip", "color-mix()"];
  assert.deepEqual(featuresOf(newInStyles(rule)), expected);
  assert.deepEqual(featuresOf(newInStyles("@container (width > 1px) {}")).slice(0, 1), ["@container"]);
  assert.deepEqual(featuresOf(newInStyles("a { mask-image: none }")), ["mask-image"]);
  assert.deepEqual(newInStyles("a { user-select: none; -webkit-user-select: none }"), []);
  assert.deepEqual(featuresOf(newInStyles("a { display: flex; align-items: end }")), ["align-items: end"]);
  assert.deepEqual(newInStyles("a { overflow: hidden; overflow: clip }"), []);
  assert.deepEqual(newInStyles(`@supports (scale: 2) { ${rule} }`), []);
});

Deno.test("the check of scripts finds each kind of newer feature, except before ?.", () => {
  const script = "AbortSignal.timeout(1); form.requestSubmit(); list.at(-1); structuredClone(1); /(?<=a)b/";
  const expected = ["AbortSignal.timeout", ".requestSubmit()", ".at()", "structuredClone", "lookbehind"];
  assert.deepEqual(featuresOf(newInScript(script)), expected);
  assert.throws(() => newInScript("await fetch(url)"), SyntaxError);
  assert.deepEqual(newInScript("navigator.vibrate?.(1); navigator.wakeLock?.request()"), []);
});
