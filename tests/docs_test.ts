import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./support/server.ts";

const MAX_LINE_LENGTH = 260;

const paths = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).map((path) => join("docs", path)),
].filter((path) => path.endsWith(".md"));

const DOCS = new Map(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));

const withoutCodeBlocks = (text: string) => text.replace(/^ *```[^]*?^ *```/gm, "");

/** The anchors that GitHub gives a page's headings. A heading that is repeated gets a number. */
function anchorsOf(text: string) {
  const slugs = [...withoutCodeBlocks(text).matchAll(/^#+ (.*)$/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
  return slugs.map((slug, i) => {
    const earlier = slugs.slice(0, i).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

const LINKS = [...DOCS].flatMap(([from, text]) =>
  [...withoutCodeBlocks(text).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
    .map(([, path, anchor]) => ({ from, to: path ? join(dirname(from), path) : from, anchor }))
);

Deno.test(`no line of the docs is longer than ${MAX_LINE_LENGTH} characters`, () => {
  const long = [...DOCS].flatMap(([path, text]) =>
    text.split("\n").flatMap((line, i) => line.length > MAX_LINE_LENGTH ? [`${path}:${i + 1}`] : [])
  );
  assert.deepEqual(long, []);
});

Deno.test("every relative link leads to a file, and to a heading in it", () => {
  assert.ok(LINKS.some(({ anchor }) => anchor));
  const broken = LINKS.filter(({ to, anchor }) =>
    !existsSync(join(ROOT, to)) || anchor && !anchorsOf(DOCS.get(to) ?? "").includes(anchor)
  );
  assert.deepEqual(broken, []);
});

Deno.test("every page under docs/ is linked from another page", () => {
  const linked = new Set(LINKS.filter(({ from, to }) => from !== to).map(({ to }) => to));
  assert.deepEqual(paths.filter((path) => path.startsWith("docs/") && !linked.has(path)), []);
});
